import type { FaultParams } from '../../../core/fault.ts';
import { counted, formatNumber } from '../format.ts';

const BROKEN: Record<string, string> = {
  occupied: 'is on another stone',
  ko: 'retakes a ko at once',
  suicide: 'is suicide',
};

export const en = {
  setup: {
    text: 'If you have KataGo, it can judge the whole board: direction, the opening and the endgame. Sakiyomi needs no engine, and downloads none.',
    program: 'Program',
    network: 'Network',
    none: 'Not chosen',
    choose: 'Choose…',
    chooseProgram: 'Choose the KataGo program',
    chooseNetwork: 'Choose a KataGo network (.bin.gz)',
    found: { system: 'KataGo is installed on this computer', katrain: 'KaTrain has a KataGo' },
    use: 'Use it',
    forget: 'Stop using KataGo',
    depth: 'Depth',
    depthHint: 'For the position on screen, and wherever the lead swings.',
    visits: (visits: number) => counted(visits, 'visit'),
    test: 'Test',
    testing: 'Testing KataGo…',
    works: (version: string, backend: string) => `KataGo ${version} works (${backend}).`,
    speed: (visits: string, time: string) => `${visits} visits a second. A whole game takes about ${time}.`,
  },
  queue: {
    title: 'My games',
    hint: 'Reviews the games played under your names in the background, the latest first.',
    add: (games: number) => `Review ${counted(games, 'game')}`,
    clear: 'Empty the queue',
    pause: 'Pause',
    resume: 'Resume',
    progress: 'KataGo’s queue',
    working: (done: number, waiting: number) =>
      `${counted(done, 'game')} reviewed, ${formatNumber(waiting)} to go.`,
    paused: (waiting: number) => `Paused, with ${counted(waiting, 'game')} to go.`,
    done: (done: number) => `${counted(done, 'game')} reviewed.`,
    refused: (games: number) => `KataGo cannot take ${counted(games, 'game')}; each says why in Review.`,
  },
  review: {
    start: 'Review with KataGo',
    again: 'Review again',
    resume: 'Resume',
    stop: 'Stop',
    starting: 'Starting KataGo…',
    slowStart: 'KataGo is still starting. On a graphics card, its first start can take several minutes.',
    waiting: 'Waiting for KataGo…',
    passes: { quick: 'Going through the game', deep: 'Looking closer at the swings' },
    stopped: 'The review was stopped.',
    stale: 'The game has changed since KataGo reviewed it.',
    kept: 'What it had found is kept.',
    by: (network: string, visits: number) => `${network}, ${counted(visits, 'visit')}`,
    thinking: 'KataGo is thinking…',
    unseen: 'KataGo has not seen this position.',
    lead: (side: string, points: string) => `${side} +${points}`,
    chance: (percent: string) => `${percent} to win`,
    prefers: (vertex: string) => `KataGo would play ${vertex}.`,
    loss: 'Points lost, by KataGo',
    compare: 'KataGo’s ownership',
    even: 'Even',
    lost: (vertex: string, points: string) => `${vertex} lost ${points} points.`,
    fine: (vertex: string) => `${vertex} lost next to nothing.`,
    wasBest: (vertex: string) => `${vertex} was KataGo’s choice.`,
    better: (vertex: string) => `Show ${vertex} instead`,
    best: (side: string) => `Best for ${side}`,
    play: (vertex: string) => `Play out ${vertex}`,
    played: 'played',
    pass: 'Pass',
    showsMoves: 'Best moves',
    showsOwnership: 'Ownership',
  },
  log: 'The last lines of its log',
  faults: {
    'katago.notSetUp': () => 'Choose KataGo and a network in Settings first.',
    'katago.notChosen': (p: FaultParams) => `${p.name} is not a file that you chose on this computer.`,
    'katago.noProgram': (p: FaultParams) => `There is no KataGo program at ${p.file}.`,
    'katago.noNetwork': (p: FaultParams) => `There is no KataGo network at ${p.file}.`,
    'katago.cannotRun': (p: FaultParams) =>
      `${p.file} cannot be run (${p.cause}). It must be a program for this computer, with permission to run.`,
    'katago.notKataGo': (p: FaultParams) => `${p.file} does not answer as KataGo does.`,
    'katago.badNetwork': (p: FaultParams) =>
      `KataGo cannot load ${p.file}. It is damaged, or is not a network, or needs a newer KataGo.`,
    'katago.noStart': (p: FaultParams) => `KataGo stopped while it was starting (${p.status}).`,
    'katago.crashed': (p: FaultParams) => `KataGo stopped unexpectedly (${p.status}).`,
    'katago.hung': (p: FaultParams) => `KataGo made no progress for ${p.seconds} seconds, so it was stopped.`,
    'katago.size': (p: FaultParams) =>
      `This KataGo cannot play on ${p.width}×${p.height}. Its usual builds go up to 19×19.`,
    'katago.rules': (p: FaultParams) =>
      `KataGo does not know the rules “${p.rules}”. Name others in the game’s information.`,
    'katago.oldNetwork': (p: FaultParams) =>
      `This network is too old to know ${p.rules} rules. Choose a newer one.`,
    'katago.komi': (p: FaultParams) =>
      `KataGo cannot use a komi of ${p.komi}: it takes whole and half points, up to ${p.most}.`,
    'katago.illegalMove': (p: FaultParams) =>
      `KataGo cannot follow this game: move ${p.move}, at ${p.vertex}, ${BROKEN[p.violation]}.`,
    'katago.tooLong': (p: FaultParams) => `KataGo reviews games of up to ${p.most} moves.`,
    'katago.refused': (p: FaultParams) => `KataGo refused the position: ${p.cause}`,
  },
};

export type Messages = typeof en;

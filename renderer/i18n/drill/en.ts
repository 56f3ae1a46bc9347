import { counted, formatList } from '../format.ts';

const liberties = (count: number) => counted(count, 'liberty', 'liberties');

export const en = {
  toPlay: (player: string) => `${player} to play`,
  goal: {
    capture: (player: string, isAnyOne: boolean): string =>
      isAnyOne ? `${player} to capture one of the marked chains` : `${player} to capture the marked stones`,
    escape: (player: string, isEvery: boolean): string =>
      isEvery ? `${player} to save all the marked stones` : `${player} to save the marked stones`,
    kill: (player: string) => `${player} to kill the marked stones`,
    live: (player: string) => `${player} to make the marked stones live`,
    race: (player: string) => `${player} to win the race against the marked stones`,
  },
  author: 'The author',
  byKey: 'This problem is beyond the reader, so it is judged by the lines in its own file.',
  board: (marked: readonly string[]): string =>
    marked.length > 0 ? `The problem. Marked stones: ${formatList(marked)}.` : 'The problem.',
  prompt: 'Read it out, then play on the board. Any move that works is right.',
  promptUnmarked: 'Something on this board can be captured or saved. Find it.',
  verdict: 'Verdict',
  thinking: 'Reading…',
  hint: 'Hint',
  showMove: 'Show move',
  solution: 'Solution',
  freePlay: 'Free play',
  next: 'Next problem',
  skip: 'Skip',
  pass: 'Pass',
  wholeBoard: 'Whole board',
  game: {
    link: (move: number) => `See move ${move} of the game`,
    played: (at: string) => `On this board, the game’s move was ${at}.`,
    passed: 'The game’s move was a pass.',
  },
  tags: {
    'vital-point': 'Vital point',
    hane: 'Hane',
    'false-eye': 'False eye',
    'shortage-of-liberties': 'Shortage of liberties',
    'under-the-stones': 'Under the stones',
    ko: 'Ko',
    seki: 'Seki',
    'eye-against-no-eye': 'Eye against no eye',
    'approach-move': 'Approach move',
    'throw-in': 'Throw-in',
    squeeze: 'Squeeze',
    'double-atari': 'Double atari',
    'cranes-nest': 'Crane’s nest',
    'loose-ladder': 'Loose ladder',
    'capturing-race': 'Capturing race',
  },

  plays: (player: string, at: string, captured: number): string =>
    captured > 0
      ? `${player} plays ${at} and captures ${counted(captured, 'stone')}.`
      : `${player} plays ${at}.`,
  passes: (player: string) => `${player} passes.`,
  answers: (they: string, at: string) => `${they} resists at ${at}. Keep going.`,
  tries: (they: string, at: string) => `${they} tries ${at}. Keep going.`,
  noAnswer: (they: string) => `${they} has no useful move, and passes. Finish it off.`,
  illegal: {
    occupied: 'There is already a stone on that point.',
    suicide: 'That would be suicide: the stone would have no liberty, and it captures nothing.',
    ko: 'That is a ko: you may not take back at once.',
  },
  takenBack: 'That cost you nothing. Try it again.',

  titles: {
    right: 'Right',
    works: 'That still works',
    solved: 'Solved',
    afterAll: 'You were right after all',
    finished: 'Finished',
    wrong: 'Not this way',
    onlyKo: 'Only a ko',
    forcing: 'A forcing move',
    elsewhere: 'That gains something too',
    unknown: 'Too deep to call',
    soFar: 'Right so far',
    illegal: 'Not a legal move',
    fault: 'The judge did not answer',
    stalled: 'Let’s stop here',
  },
  won: {
    capture: (count: number) => `You captured ${counted(count, 'stone')}.`,
    escape: (they: string) => `The marked stones have got away: ${they} cannot catch them now.`,
    key: 'That is the end of the file’s right line.',
    missed: 'It still counts as missed, and will come back.',
    ladder: 'The ladder ran to its end.',
    afterAll: 'It counts as solved.',
  },
  wonKo: (they: string) =>
    `You won the ko only because ${they} made no threat. There is a way that needs no ko.`,
  forcing: (they: string) => `${they} has to answer it, and the problem is still there to solve.`,
  elsewhere: 'But there is another fight on this board. The move is taken back, at no cost.',
  unknown: 'The reader cannot tell whether that works. Play on and see, or try again: it costs you nothing.',
  otherChase:
    'The reader cannot rule out a looser chase. Play on and see, or try again: it costs you nothing.',
  stillOpen: 'The reader cannot tell whether that works. Play on and see.',
  free: 'An earlier move could not be judged, so this costs you nothing.',
  stalled: 'These moves are not getting any nearer to the goal. Try again, or look at the solution.',
  group: {
    plays: (they: string, at: string) => `${they} plays ${at}. `,
    takesVitalPoint: (they: string, at: string) => `${they} takes the vital point, ${at}. `,
    ignores: (they: string) => `${they} need not even answer. `,
    falseEye: (at: string) => `The eye at ${at} is false, and the marked stones are dead.`,
    fates: {
      lives: 'The marked stones live.',
      dies: 'The marked stones can no longer make two eyes.',
      seki: 'The marked stones live in seki.',
      'gets-out': 'The marked stones are out.',
    },
    race: {
      liberty: (they: string) => `${they} wins the race by one liberty.`,
      move: (they: string) => `${they} wins the race by one move.`,
      wide: (they: string) => `${they} wins the race.`,
    },
  },
  finishes: {
    dead: 'The marked stones cannot make two eyes: they are dead.',
    alive: 'The marked stones are alive.',
    out: 'The marked stones are out, and cannot be killed.',
    seki: 'The marked stones live in seki.',
    ko: 'It is a ko, and that is the best there is.',
    race: 'You have won the race.',
  },
  nudge: {
    kill: 'Now back to the goal: kill the marked stones.',
    live: 'Now back to the goal: make the marked stones live.',
    capture: 'Now back to the goal: take the marked stones off the board.',
    escape: 'Now back to the goal: get the marked stones to safety.',
  },
  remarks: {
    onlySeki: (at: string) => `Seki is life too, but ${at} would have lived outright.`,
    slower: (at: string) => `But ${at} was quicker.`,
    idle: 'The stones are still caught, but that move does not help to take them.',
    playedOut: 'The stones were caught long ago, so the rest has been played for you.',
    netIsSafer: (at: string) =>
      `The ladder works, but the net at ${at} is safer: no distant stone can break it.`,
    safeNet: 'A ladder works here too, but your net is safer: no distant stone can break it.',
  },
  why: {
    ko: 'That is only a ko. There is a way that needs none.',
    capturesOne: (they: string, stone: string) => `${they} captures the stone at ${stone}.`,
    captures: (they: string, at: string, count: number) =>
      `${they} plays ${at} and captures ${count} stones.`,
    ladderBreaker: (at: string) => `The ladder runs into ${at}.`,
    ladderFlaw: (they: string, at: string) =>
      `The ladder fails: on the way, ${they} captures the stone at ${at}.`,
    eyes: (they: string, at: string) => `${they} plays ${at} and has two eyes.`,
    connects: (they: string, at: string, count: number) =>
      `${they} connects at ${at}, and with ${liberties(count)} cannot be caught.`,
    counterAtari: (they: string, at: string, stone: string) =>
      `${they} plays ${at} and puts your stone at ${stone} in atari. The marked stones get away.`,
    extends: (they: string, at: string, count: number) =>
      `${they} extends to ${at}, and with ${liberties(count)} gets away.`,
    outruns: (they: string, at: string) =>
      `${they} extends to ${at}, and now an atari from either side fails.`,
    slipsAway: (they: string, at: string) => `After ${they} plays ${at}, the marked stones cannot be caught.`,
    safe: (they: string) => `${they} need not even answer: the marked stones are safe now.`,
    taken: (they: string, at: string) => `${they} plays ${at} and captures the marked stones.`,
    dead: (they: string) => `${they} need not even answer: the marked stones cannot get out.`,
    caught: {
      basic: (they: string, at: string) => `${they} plays ${at}, and the marked stones run out of liberties.`,
      'oi-otoshi': (they: string, at: string) =>
        `${they} plays ${at}, and connecting will not save the marked stones.`,
      'utte-gaeshi': (they: string, at: string) => `${they} plays ${at}, which leads to a snapback.`,
      geta: (they: string, at: string) => `${they} plays ${at}, and the marked stones end in a net.`,
      shicho: (they: string, at: string) => `${they} plays ${at} and catches the marked stones in a ladder.`,
    },
    keyWrong: 'The problem’s file gives this as a wrong line.',
    keySilent: 'The problem’s file has no line for that move, so it is not the author’s answer.',
  },

  hints: {
    group: {
      kill: 'Make the eye space smaller from outside, or strike at its centre.',
      live: 'Make the eye space as large as you can, or split it in two.',
      race: 'Count both sides’ liberties. Fill the outside ones before the shared ones.',
      'vital-point': 'Find the point that both sides want, inside the eye space.',
      hane: 'A hane changes how much room there is.',
      'throw-in': 'Give up a stone: a throw-in spoils an eye, or takes a liberty.',
      'false-eye': 'One of the eyes can be made false. Look at its corners.',
      'shortage-of-liberties': 'Look for a shortage of liberties: a point where your opponent cannot play.',
      'under-the-stones': 'Let some stones be taken, then play where they stood.',
      ko: 'There is no clean result. Aim for a ko.',
      seki: 'Two eyes are out of reach. Aim for seki.',
      'eye-against-no-eye': 'One eye beats no eye: the shared liberties count for the side that has it.',
      'approach-move': 'Some liberty cannot be filled at once. Count the approach move too.',
    },
    technique: {
      capture: {
        basic: 'Count the liberties, and take the one that the stones most want to run to.',
        'oi-otoshi': 'Connect and die: give atari so that connecting only leads to another atari.',
        'utte-gaeshi': 'A snapback: offer a stone, so that taking it leaves one liberty.',
        geta: 'A net: do not chase. Stand in the way out.',
        shicho: 'A ladder: keep the stones short of liberties, and check where they will run.',
      },
      escape: {
        basic: 'Your stones are about to run out of liberties. Gain some, or strike at a weak neighbour.',
        'oi-otoshi': 'The threat is connect and die. Mend the weak link while there is time.',
        'utte-gaeshi': 'The threat is a snapback. Where would a sacrifice hurt you?',
        geta: 'The threat is a net. Get your head out before it closes.',
        shicho: 'The threat is a ladder. Check where it runs before you do.',
      },
    },
    cost: 'The next hint shows the move, and the problem then counts as missed.',
    area: (from: string, to: string) => `The move is in the lit area, from ${from} to ${to}.`,
    move: (at: string) => `Play ${at}.`,
    pass: 'No move is needed. Pass.',
    none: 'No move works from here. Try again from the start.',
  },

  steps: {
    first: 'First position',
    back: 'Back a move',
    forward: 'Forward a move',
    last: 'Last move',
    count: (count: number, length: number) => `Move ${count} of ${length}`,
    start: 'Step through the solution, or try a move of your own on the board.',
    escaped: (count: number) => `With ${liberties(count)}, the marked stones cannot be caught.`,
  },
  outlooks: {
    atLeast: (player: string, moves: readonly string[]) =>
      `${player} can play ${formatList(moves)}. Other moves may work too.`,
    makesKo: (player: string, moves: readonly string[]) =>
      `The best for ${player} is a ko: ${formatList(moves)}.`,
    dead: 'The marked stones are dead, whoever plays next.',
    alive: 'The marked stones are alive.',
    seki: 'The marked stones live in seki.',
    works: (player: string, moves: readonly string[]): string =>
      moves.length === 1
        ? `Only ${moves[0]} works for ${player}. Play either side to see why.`
        : `${counted(moves.length, 'move')} work for ${player}: ${formatList(moves)}.`,
    captures: 'The marked stones are caught, whoever plays next.',
    escapes: 'The marked stones get away, whoever plays next.',
    ko: 'With best play it is a ko.',
    unknown: 'The reader cannot tell how this ends.',
    over: 'The marked stones are off the board.',
    offKey: 'The problem’s file marks no right move here.',
  },

  reading: {
    name: 'Reading practice',
    prompt: 'Enter the whole line, for both sides. No new stones will show until you play it back.',
    line: 'Your line',
    playBack: 'Play it back',
    occupied: 'In the line that you have entered, there is a stone on that point.',
    tougher: (they: string) => `${they} has a tougher answer than the one you read. Read on from here.`,
    unfinished: (they: string) => `But ${they} has not given up. Read on from here.`,
  },
};

export type Messages = typeof en;

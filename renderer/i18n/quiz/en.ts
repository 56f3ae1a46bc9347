import { formatNumber } from '../format.ts';

export const en = {
  names: {
    ladder: {
      name: 'Ladder reading',
      note: 'Does the ladder work?',
      advice:
        'Follow the zigzag stone by stone. A stone that only looks near the path may be well clear of it.',
    },
    life: {
      name: 'Alive or dead?',
      note: 'Or whoever moves first',
      advice:
        'Ask twice: can it be killed, and can it be saved? Only a group with both answers yes is worth a move.',
    },
    notice: {
      name: 'Noticing',
      note: 'A whole board, no marks',
      advice:
        'Before each move of a game, look once at every chain with three liberties or fewer, yours first.',
    },
  },
  ask: {
    ladder: (side: string) => `${side} to play. Does the ladder work?`,
    life: 'Alive, dead, or whoever moves first?',
    notice: (side: string) => `${side} to play. Is there anything here?`,
  },
  prompts: {
    ladder: 'Can the marked stones be captured by atari after atari? Read it in your head.',
    life: 'Judge the marked group as it stands. Either side may be next to play.',
    notice:
      'If the fate of two or more stones hangs on this move, capture them or save them. Some boards have nothing to find.',
  },
  answers: {
    works: 'It works',
    fails: 'It fails',
    alive: 'Alive',
    dead: 'Dead',
    unsettled: 'Whoever moves first',
    nothing: 'Nothing here',
  },
  right: 'Right',
  wrong: 'Not so',
  why: {
    works: (side: string) => `The ladder works: ${side} captures the stones.`,
    fails: (point: string) => `The ladder fails: it runs into ${point}.`,
    alive: (side: string) => `The group is alive, even if ${side} moves first.`,
    dead: (side: string) => `The group is dead, even if ${side} moves first.`,
    unsettled: (attacker: string, kill: string, owner: string, live: string) =>
      `It goes to whoever moves first: ${attacker} kills at ${kill}, and ${owner} lives at ${live}.`,
  },
  whoFirst: 'Who moves first',
  first: (side: string) => `${side} first`,
  found: {
    capture: (point: string) => `${point} captures the marked stones.`,
    escape: (point: string) => `The marked stones were in danger, and ${point} saves them.`,
    kill: (point: string) => `${point} kills the marked group.`,
    live: (point: string) => `The marked group needed a move, and lives with ${point}.`,
  },
  calm: 'No chain of two or more stones is won or lost by this move.',
  overlooked: 'There was something',
  falseAlarm: 'There was nothing to find',
  unjudged: 'Too deep to call',
  noCost: 'That move may work, so it costs you nothing.',
  dealing: 'Setting up the board…',
  next: 'Next',
  score: (right: number, total: number) => `${formatNumber(right)} of ${formatNumber(total)} right`,
  import: 'Import games',
  nothing: {
    games: {
      title: 'No board to show',
      text: 'The boards come from the games in your library. Import a few more.',
    },
    problems: {
      title: 'No question could be set',
      text: 'Try again, or choose another drill.',
    },
  },
};

export type Messages = typeof en;

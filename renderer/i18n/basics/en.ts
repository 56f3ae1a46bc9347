import { counted, formatNumber } from '../format.ts';

export const en = {
  title: 'First steps',
  offer: {
    title: 'New to Go?',
    text: 'Learn liberties and atari in five minutes, then play a small game that the first capture wins.',
  },
  asks: {
    liberties: 'Click every liberty of the marked stones',
    find: 'Find the stones that are in atari',
    atari: 'Put the marked stone in atari',
    capture: 'Capture the marked stones',
    save: 'Save the marked stone',
  },
  steps: {
    stone: {
      lesson:
        'Black and White take turns to put a stone where two lines cross. The empty points next to a stone, along the lines, are its liberties.',
      done: 'A stone in the open has four liberties. The diagonal points do not count.',
    },
    edge: {
      lesson: 'At the edge a stone has fewer liberties, and each enemy stone that touches it takes one away.',
      done: 'Only two are left. Stones at the edge are easy to catch.',
    },
    chain: {
      lesson:
        'Stones of one colour that touch along the lines are a chain. They share their liberties, and live or die together.',
      done: 'The three stones have three liberties between them.',
    },
    atari: {
      lesson: 'Stones with only one liberty left are in atari. You play Black.',
      done: 'Atari. If White does nothing, your next move captures the stone.',
    },
    find: {
      lesson:
        'Seeing atari at once is the first skill of Go. Count the liberties of each chain, and click the one that has a single liberty.',
      done: 'These two stones have one liberty left.',
    },
    capture: {
      lesson:
        'When you fill the last liberty of a chain, all its stones are captured and come off the board.',
      done: 'Two stones captured.',
    },
    save: {
      lesson: 'Now your own stone is in atari. Add a stone to it, so that the chain has more liberties.',
      done: 'The chain now has three liberties, and is out of atari.',
    },
  },
  slips: {
    liberties: 'A liberty is an empty point, one step along a line from a marked stone.',
    find: 'Click a stone whose chain has only one empty point beside it.',
    atari: 'The stone has two liberties. Play on either of them.',
    capture: 'Play on the one empty point beside the marked stones.',
    save: 'Play on its last liberty yourself.',
  },
  notThere: 'Not there',
  click: 'Click on the board.',
  soFar: (count: number) => `${formatNumber(count)} so far. There is more.`,
  next: 'Next',
  toCaptures: 'Capture some stones',
  game: {
    title: 'First-capture Go',
    offer: 'Play first-capture Go',
    rules: 'You are Black. Whoever first captures a stone wins, and nobody may pass.',
    yourMove: 'Your move.',
    waiting: 'White is thinking…',
    atari: 'Atari!',
    inAtari: (point: string) => `Black has only one liberty left at ${point}.`,
    noLiberty: 'A stone there would have no liberty, so it may not be played.',
    won: {
      title: 'You win',
      by: (count: number) => `You captured ${counted(count, 'stone')}.`,
      stuck: 'White has nowhere left to play.',
    },
    lost: {
      title: 'White wins',
      by: (count: number) =>
        `White captured ${counted(count, 'stone')}. Take back a move or two, and look for a way out.`,
      stuck: 'You have nowhere left to play.',
    },
    takeBack: 'Take back',
    again: 'New game',
    opponent: 'Opponent',
    opponents: {
      gentle: 'Gentle',
      reading: 'Reads ahead',
    },
    warn: 'Warn me of atari',
  },
};

export type Messages = typeof en;

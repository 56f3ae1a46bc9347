import { BLACK, type Colour } from '../../../core/board/colour.ts';
import { formatList, formatNumber } from '../format.ts';

export const en = {
  title: 'Make a problem',
  editing: 'Edit the problem',
  board: 'The problem’s board',
  back: 'Back to the problems',
  tool: 'Tool (keys 1 to 4)',
  tools: { black: 'Black', white: 'White', target: 'Target', erase: 'Erase' },
  redo: 'Redo',
  clear: 'Clear the board',
  size: 'Board size',
  toPlay: 'To play',
  goal: 'Goal',
  goals: { capture: 'Capture', escape: 'Escape', kill: 'Kill', live: 'Live' },
  name: 'Title (optional)',
  suggest: 'Find the target for me',
  noCandidate: (colour: Colour) =>
    `There is no ${colour === BLACK ? 'black' : 'white'} stone to be the target.`,
  showLine: 'Show the line',
  saveAsNew: 'Save as new',
  saveAndTry: 'Save and try',
  saved: 'The problem is saved.',
  known: 'You have made this problem already.',
  open: 'Try it',
  missing: 'That problem is no longer in the library.',
  placed: (colour: Colour, vertex: string) => `${colour === BLACK ? 'Black' : 'White'} stone at ${vertex}`,
  removed: (vertex: string) => `${vertex} is empty`,
  marked: (vertex: string) => `The chain at ${vertex} is a target`,
  unmarked: (vertex: string) => `The chain at ${vertex} is no longer a target`,
  reading: 'Reading…',
  checking: (done: number, total: number) =>
    `Checking imported problems: ${formatNumber(done)} of ${formatNumber(total)}`,
  stopped: 'The reading was stopped',
  readAgain: 'Read again',
  worksAsKo: 'It works, as a ko',
  guessed:
    'The file marks no target, so the reader chose the marked stones. The author may have meant others.',
  states: {
    open: {
      title: 'The group is not shut in',
      text: 'Close the wall around it, or choose Capture or Escape.',
    },
    koAlready: {
      title: 'It is a ko whoever starts',
      text: 'Moving first gains nothing, so there is nothing to find.',
    },
    tooWide: {
      title: 'Too deep for the reader',
      text: 'Make the eye space smaller, or the wall more solid.',
    },
    empty: {
      title: 'Place the stones',
      text: 'Click to place a stone, and again to lift it. With Erase, drag to clear an area.',
    },
    untargeted: {
      title: 'Mark the target',
      text: 'Choose Target, then click the stones to be captured or saved.',
    },
    breathless: { title: 'Some stones have no liberty', text: 'Lift the ringed stones, or one beside them.' },
    unknown: {
      title: 'Too deep for the reader',
      text: 'Take away some of the target’s liberties or weak stones near it.',
    },
    ko: { title: 'It is only a ko', text: 'A problem needs a way that works without one.' },
  },
  fails: {
    kill: {
      title: 'The group cannot be killed',
      text: 'Make its eye space smaller, or take away a liberty.',
    },
    live: { title: 'The group cannot live', text: 'Give it more room, or an outside liberty.' },
    capture: {
      title: 'The stones cannot be captured',
      text: 'Add an attacking stone, or take away a defending one.',
    },
    escape: {
      title: 'The stones cannot escape',
      text: 'Add a defending stone, or take away an attacking one.',
    },
  },
  settled: {
    kill: {
      title: 'The group is dead already',
      text: 'It dies even after a pass, so there is nothing to find.',
    },
    live: {
      title: 'The group is alive already',
      text: 'It lives even after a pass, so there is nothing to find.',
    },
    capture: {
      title: 'The stones are dead already',
      text: 'They are captured even after a pass, so there is nothing to find.',
    },
    escape: {
      title: 'The stones are safe already',
      text: 'They escape even after a pass, so there is nothing to find.',
    },
  },
  works: 'It works',
  answers: (vertices: readonly string[]) =>
    vertices.length === 1 ? `The only first move is ${vertices[0]}.` : `${formatList(vertices)} work.`,
};

export type Messages = typeof en;

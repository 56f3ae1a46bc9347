import { counted } from '../format.ts';

export const en = {
  courses: 'Courses',
  title: (technique: string) => `${technique}: a short course`,
  lessons: {
    basic: {
      what: 'A chain stays on the board as long as it has a liberty, an empty point beside it. With one left it is in atari, and the next move takes it.',
      how: 'Stones in atari will run, so the side you give atari from decides everything. Drive them towards the edge, or towards your own stones, where running gains nothing.',
      beware:
        'Before you attack, count your own liberties. A chasing stone that is in atari itself is the way out.',
    },
    'oi-otoshi': {
      what: 'Stones in atari can often be saved by connecting them to their friends. In connect and die (oi-otoshi) the connection is no help: the joined chain is short of liberties too, and all of it dies.',
      how: 'Look for stones that hang together by two or more weak links. Give atari so that each connection fills one of their own liberties. A stone thrown in first often takes away the one they need.',
      beware: 'Every move must be atari. Give the defender one free move and the chain is mended.',
    },
    'utte-gaeshi': {
      what: 'In a snapback you put a stone where it can be captured at once. Taking it leaves the capturing chain with a single liberty, on the point where your stone stood.',
      how: 'Play there again and take the whole chain. It is no ko, since you capture more than one stone. Look for a chain with two liberties side by side, and throw in on the one that would connect it.',
      beware:
        'Your surrounding stones must be able to wait. If the defender can capture one of them instead, there is no snap.',
    },
    geta: {
      what: 'A net catches stones without touching them. Instead of giving atari, you stand a step away, where one stone guards both ways out.',
      how: 'Whichever way the stones push, you block, and they are left with fewer liberties than they need. The usual point is diagonally ahead of them, or a knight’s move away.',
      beware:
        'Where a net and a ladder both work, choose the net. A stone played far away can break a ladder, but not a net.',
    },
    shicho: {
      what: 'A ladder is a chase in which every move is atari. The stones run and have two liberties; you take one, and they must run again, in a zigzag across the board.',
      how: 'Always give atari from in front, turning them to one side and then the other. At the edge they have nowhere left to go.',
      beware:
        'Read it to the end before you start. One enemy stone on the path breaks the ladder, and leaves your chasing stones full of cuts.',
    },
    'life-and-death': {
      what: 'A group that is shut in lives if it can make two separate eyes, since the opponent can never fill both. With one eye, or a false one, it dies.',
      how: 'To kill, first narrow the eye space from outside, then strike at the point that would divide it. To live, widen the space, or take that point yourself.',
      beware:
        'Check the corners of each eye. If the opponent holds two of them, or one at the edge, the eye is false.',
    },
    semeai: {
      what: 'In a capturing race two groups shut each other in, and neither has two eyes. Whoever first fills all the other’s liberties wins both.',
      how: 'Count both sides before you play. Fill the outside liberties first, and the shared ones last. If you are behind, look for a move that gains a liberty or takes two.',
      beware:
        'Filling a shared liberty costs you one too. And if only one side has an eye, the shared liberties count for that side.',
    },
  },
  beware: 'Take care',
  explain: 'What is this?',
  atari: 'The marked stones are in atari.',
  diagram: (technique: string) => `${technique}, played out move by move.`,
  play: 'Play the diagram',
  pause: 'Pause the diagram',
  start: (count: number) => `Start the ${counted(count, 'problem')}`,
  place: (number: number, count: number) => `Problem ${number} of ${count}`,
  goOn: (number: number) => `Go on with problem ${number}`,
  again: 'Do the problems again',
  progress: (done: number, count: number) => `${done} of ${count} done`,
  left: (count: number) => `${counted(count, 'problem')} still to do`,
  toLesson: 'Back to the lesson',
  finish: 'Finish the course',
  done: 'Course finished',
  score: (solved: number, count: number) =>
    `You solved ${solved} of ${count} at the first try. Practice will make the shape jump out at you.`,
  practise: 'Practise it',
  nextCourse: (technique: string) => `Next course: ${technique}`,
  toTrain: 'Back to Train',
  failed: 'The course could not be loaded',
};

export type Messages = typeof en;

import { counted, formatNumber } from '../format.ts';

export const en = {
  shelf: 'My books and sets',
  emptyShelf:
    'Import a collection of problems and it becomes a book here. Or choose problems under Problems, and save them as a set.',
  import: 'Import a book',
  more: (count: number) => `Show more (${formatNumber(count)})`,
  inToday: 'In Today',
  unopened: {
    book: (count: number) => `A book of ${counted(count, 'problem')}`,
    set: (count: number) => `A set of ${counted(count, 'problem')}`,
  },
  place: (number: number, total: number) => `At problem ${formatNumber(number)} of ${formatNumber(total)}`,
  nothingToDrill: 'Nothing to drill yet',
  begin: 'Begin',
  goOn: 'Go on',
  again: 'From the start',
  contents: 'Contents',
  chapters: 'Chapters',
  whole: 'All',
  untitled: 'Untitled',
  menu: 'Rename or delete',
  rename: 'Rename',
  name: 'Name',
  nameTaken: 'Another set has that name.',
  remove: {
    book: {
      action: 'Delete the book',
      question: 'Delete this book?',
      consequence:
        'Its problems go with it, except those that another book or a set holds. Your history with them is kept, and returns if you import the book again.',
    },
    set: {
      action: 'Delete the set',
      question: 'Delete this set?',
      consequence: 'Its problems, and your history with them, stay in the library.',
    },
  },
  saveSet: 'Save as a set',
  addToSet: 'Add to a set',
  takeFromSet: 'Take out of the set',
  saveTitle: (count: number) => `Save ${counted(count, 'problem')} as a set`,
  orAddTo: 'Or add to a set that you have:',
  willAdd: 'You have a set of that name, and these will be added to it.',
  added: (count: number, title: string) => `${counted(count, 'problem')} added to ${title}.`,
  open: 'Open',
  toProblems: 'Choose problems',
  empty: {
    title: 'No problems in it',
    text: 'Select some under Problems, and add them to a set.',
  },
  gone: {
    title: 'This book is not in the library',
    text: 'It may have been deleted. Your history with its problems is kept.',
  },
};

export type Messages = typeof en;

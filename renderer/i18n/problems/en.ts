import { BLACK, type Colour } from '../../../core/board/colour.ts';
import { counted, formatNumber } from '../format.ts';

const side = (colour: Colour) => (colour === BLACK ? 'Black' : 'White');

export const en = {
  title: 'Problems',
  count: (count: number) => counted(count, 'problem'),
  create: 'New problem',
  import: 'Import',
  export: 'Export SGF',
  print: 'Print',
  filters: {
    name: 'Filters',
    source: 'Source',
    category: 'Category',
    level: 'Level',
    status: 'Status',
    collection: 'Collection',
    allSources: 'All sources',
    allCategories: 'All categories',
    allLevels: 'All levels',
    allStatuses: 'Any status',
    allCollections: 'All collections',
    other: 'Other problems',
    clear: 'Clear the filters',
  },
  sources: { pack: 'Sakiyomi’s pack', mine: 'From my games', imported: 'Imported', own: 'Made by me' },
  statuses: { new: 'Not yet tried', solved: 'Solved', missed: 'Missed', suspended: 'Suspended' },
  tasks: {
    capture: (colour: Colour) => `${side(colour)} to capture`,
    escape: (colour: Colour) => `${side(colour)} to escape`,
    kill: (colour: Colour) => `${side(colour)} to kill`,
    live: (colour: Colour) => `${side(colour)} to live`,
    play: (colour: Colour) => `${side(colour)} to play`,
  },
  ownMiss: 'My miss',
  otherMiss: 'Another’s miss',
  noAnswer: 'No answer yet',
  number: (number: number) => `Problem ${formatNumber(number)}`,
  selection: {
    select: (name: string) => `Select ${name}`,
    count: (count: number) => `${formatNumber(count)} selected`,
    all: 'Select all',
    none: 'Clear the selection',
    edit: 'Edit',
    suspend: 'Suspend',
    resume: 'Resume',
    suspended: (count: number) => `${counted(count, 'problem')} will be left out of your training.`,
    resumed: (count: number) => `${counted(count, 'problem')} back in your training.`,
    game: 'Open the game',
    dismiss: 'Not a mistake',
    dismissed: 'It will not be marked or drilled again.',
    gameGone: 'That game is no longer in the library.',
    confirm: 'Delete these problems?',
    consequence:
      'The selected problems that you made or imported will be deleted. Your history with them is kept. The others can only be suspended.',
    deleted: (count: number) => `${counted(count, 'problem')} deleted.`,
  },
  empty: {
    filtered: { title: 'No problem matches', text: 'Loosen a filter to see more.' },
    mine: {
      title: 'Nothing from your games yet',
      text: 'Import your games and say which player is you. The captures and escapes that you missed will appear here.',
    },
    imported: {
      title: 'No collection imported yet',
      text: 'Import an SGF file of problems, or drop it anywhere in the window.',
    },
    own: {
      title: 'You have not made a problem yet',
      text: 'Place the stones, and the reader finds the answers.',
    },
    toLibrary: 'Go to the library',
  },
  failed: 'The problems could not be listed',
  sheet: {
    title: 'Printable sheet',
    hint: 'The answers are on the last page.',
    place: (sheet: number, count: number) =>
      `Sheet ${formatNumber(sheet)} of ${formatNumber(count)}. Each has its answers on its last page.`,
    back: 'Back to the problems',
    previous: 'Previous sheet',
    next: 'Next sheet',
    range: (first: number, last: number) => `Problems ${formatNumber(first)} to ${formatNumber(last)}`,
    answers: 'Answers',
    legend: 'The stones to capture or to save are marked with triangles.',
    at: (move: number, label: number | string) => `${move} at ${label}`,
    pass: (move: number) => `${move} passes`,
    also: (count: number) => `Also right: ${counted(count, 'other first move')}`,
    alsoAt: (labels: string) => `Also playable at ${labels}`,
    goesOn: 'and so on',
  },
};

export type Messages = typeof en;

import { BLACK, type Colour } from '../../../core/board/colour.ts';
import { DISK_REASONS, type FaultParams } from '../../../core/fault.ts';

export const en = {
  cancel: 'Cancel',
  close: 'Close',
  save: 'Save',
  delete: 'Delete',
  undo: 'Undo',
  retry: 'Try again',
  loading: 'Loading…',
  colour: (colour: Colour): string => (colour === BLACK ? 'Black' : 'White'),
  level: (level: number) => `Level ${level}`,
  categories: {
    basic: 'Basic capture',
    'oi-otoshi': 'Connect and die',
    'utte-gaeshi': 'Snapback',
    geta: 'Net',
    shicho: 'Ladder',
    'life-and-death': 'Life and death',
    semeai: 'Capturing race',
  },
  causes: {
    weakGroups: 'Own weak groups',
    kills: 'Missed kills',
    races: 'Capturing races',
    ladders: 'Ladders',
    captures: 'Missed captures',
    wholeBoard: 'The whole board',
  },
  unexpected: (cause: string) => `Something went wrong: ${cause}`,
  diskReasons: DISK_REASONS,
  faults: {
    disconnected: () => 'Sakiyomi has stopped. Start it again.',
    'worker-died': (p: FaultParams) => `A worker stopped (${p.cause}). Please try again.`,
    'handle-expired': (p: FaultParams) => `${p.name} is no longer at hand. Choose it again.`,
    'cannot-read': (p: FaultParams) => `${p.file} cannot be read: ${p.cause}`,
    'cannot-write': (p: FaultParams) => `${p.file} cannot be written: ${p.cause}`,
    'upload-too-large': (p: FaultParams) => `${p.name} is larger than ${p.limit} GB.`,
    'library-in-use': () => 'Another program is using the library. Close it, then try again.',
    'library.missing': (p: FaultParams) =>
      `The library ${p.file} is not there. If it is on a drive, connect that.`,
    'library.empty': (p: FaultParams) => `The library ${p.file} is an empty file.`,
    'library.elsewhere': (p: FaultParams) =>
      `The library is open on the computer ${p.computer}. Quit Sakiyomi there first.`,
    'settings.damaged': (p: FaultParams) => `The settings file ${p.file} is damaged.`,
    'library.damaged': (p: FaultParams) =>
      `The library ${p.file} is damaged and was left untouched. Restore a backup from ${p.backups}, or move the file away to start afresh.`,
    'library.foreign': (p: FaultParams) =>
      `${p.file} is not a Sakiyomi library and was left untouched. Choose another, or move this one away.`,
    'library.newer': (p: FaultParams) =>
      `The library ${p.file} was made by a newer Sakiyomi and was left untouched. Update Sakiyomi to open it.`,
    'library.unwritable': (p: FaultParams) =>
      `The library ${p.file} cannot be written. Check that you may write to it and to its folder.`,
    'library.full': () =>
      'The disk is full or failing. What was saved before is safe: free some space and try again.',
    'library.busy': () => 'Another program is holding the library. Close it and try again.',
  },
};

export type Messages = typeof en;

import type { FaultParams } from '../../../core/fault.ts';

export const en = {
  open: 'Open that library',
  changed: (time: string) => `It was last changed on ${time}.`,
  readOnly:
    'This library is read-only. You can look through it and export it, but nothing is saved. To work on it, choose another folder for it in Settings.',

  place: {
    title: 'The library’s place',
    text: 'One file holds your games, problems and history. It can live in a synced or network folder, for one computer at a time. Backups stay on this computer too.',
    move: 'Choose a folder…',
    moving: 'Changing the library’s place…',
    reveal: 'Show the file',
    moved: 'The library was moved.',
    opened: 'The library in that folder is now in use.',
    unchanged: 'The library is in that folder already.',
    occupied: 'That folder has a library already',
    occupiedText:
      'If you open it, your present library stays where it is. If you move yours there, that one is kept as a backup.',
    replace: 'Move mine there',
  },

  backups: {
    title: 'Backups',
    text: 'Games, problems and progress are backed up daily, and before each upgrade. The last three of each kind are kept, and so is any that holds history which your library does not.',
    backUp: 'Back up now',
    backingUp: 'Backing up…',
    backedUp: 'The library is backed up.',
    none: 'There is no backup yet.',
    place: (folders: readonly string[]) => `They are kept in ${folders.join(' and in ')}`,
    reasons: {
      daily: 'Daily',
      manual: 'Made by you',
      migration: 'Before an upgrade',
      restore: 'Before a restore',
      move: 'Made on moving the library',
      replaced: 'A library that was replaced',
    },
    restore: 'Restore',
    restoreFrom: (time: string) => `Restore the backup of ${time}`,
    confirm: (time: string) => `Go back to ${time}?`,
    confirmText:
      'Games, problems and progress will be as they were then. The library as it is now is backed up first.',
    restoring: 'Restoring…',
    restored: 'The backup is restored.',
  },

  recovery: {
    title: 'Your library cannot be opened',
    titles: {
      'library.missing': 'Your library cannot be found',
      'library.empty': 'Your library’s file is empty',
      'library.damaged': 'Your library is damaged',
      'library.elsewhere': 'Your library is open on another computer',
      'settings.damaged': 'Your settings cannot be read',
    },
    causes: {
      'library.missing': () =>
        'It is not where it was. If it is on a drive or a network share, connect that and try again.',
      'library.empty': () =>
        'The file holds nothing at all. If its folder is being synced, wait for that and try again.',
      'library.damaged': () =>
        'Part of the file cannot be read. A backup brings back your games and your history.',
      'library.foreign': () => 'The file is not a Sakiyomi library, or is damaged past recognition.',
      'library.newer': () => 'It was made by a newer Sakiyomi. Update Sakiyomi to open it.',
      'library.elsewhere': (p: FaultParams) =>
        `Two computers at once would damage it. Quit Sakiyomi on ${p.computer}, let the folder sync, and try again.`,
      'settings.damaged': () => 'This file is damaged, and it is what says where your library is.',
    },
    untouched: 'Nothing has been changed or deleted.',
    locate: 'Locate the library…',
    working: 'Opening the library…',
    stillSo: 'The library still cannot be opened.',
    takeOver: 'Use it here anyway…',
    confirmTakeOver: 'Use the library on this computer?',
    takeOverText: (computer: string) =>
      `Do this only if Sakiyomi is no longer running on ${computer} and the folder has finished syncing. Otherwise the work done there may be lost.`,
    useHere: 'Use it here',
    usual: 'The library in Sakiyomi’s own folder',
    restore: 'Go back to a backup',
    afresh: 'Start afresh',
    afreshText: 'A new library has none of your games or history. Your backups are kept.',
    newLibrary: 'New library…',
    confirmNew: 'Start a new library?',
    startNew: 'Start a new library',
    goesTo: (file: string | null) =>
      file
        ? `The library will be ${file}. Anything that is there now is kept.`
        : 'You choose its folder next. The present library stays as it is.',
  },

  faults: {
    'library.notHere': (p: FaultParams) =>
      `There is no library in ${p.folder}. Choose the folder that holds ${p.name}.`,
    'library.badBackup': (p: FaultParams) => `${p.file} is missing, damaged or not a backup. Choose another.`,
  },
};

export type Messages = typeof en;

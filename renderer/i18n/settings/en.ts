import { counted } from '../format.ts';

export const en = {
  title: 'Settings',
  appearance: 'Look and sound',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  language: 'Language',
  systemLanguage: 'As the system',
  coordinates: 'Coordinates round the board',
  sound: 'Stone sound',
  study: 'Study',
  dailyAmount: 'Daily amount',
  dailyHint: 'How much “Today” holds, reviews included.',
  problems: (count: number) => counted(count, 'problem'),
  readingPractice: 'Reading practice',
  readingHint: 'Enter the whole line on a board that shows no new stones, then watch it played and judged.',
  guest: 'Guest mode',
  guestHint: 'For showing a friend. Nothing is recorded, so your ratings and reviews stay as they are.',
  place: 'The library’s place',
  placeHint:
    'One file holds your games, problems and history. It is copied to the folder that you choose, unless that folder has a library already, which is then opened.',
  move: 'Choose a folder…',
  moving: 'Changing the library’s place…',
  reveal: 'Show the file',
  copied: 'The library was copied, and the copy is now in use. The old file is still there.',
  opened: 'The library in that folder is now in use.',
  about: (version: string) =>
    `Sakiyomi ${version} · MIT licence · It works offline, and sends nothing anywhere.`,
};

export type Messages = typeof en;

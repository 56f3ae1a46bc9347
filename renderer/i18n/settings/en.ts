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
  about: (version: string) =>
    `Sakiyomi ${version} · MIT licence · It works offline, and sends nothing anywhere.`,
};

export type Messages = typeof en;

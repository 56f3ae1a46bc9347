import * as v from 'valibot';
import { integer, list } from './schema.ts';
import { TERRAIN_KINDS } from './terrain/kind.ts';
import type { Preset } from './terrain/terrain.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export const LANGUAGES = ['en', 'ja', 'zh', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

export const MIN_DAILY_AMOUNT = 5;
export const MAX_DAILY_AMOUNT = 100;

/** Of playback, in moves a second. */
export const SPEEDS = [0.5, 1, 2, 4, 8];

export const settingsSchema = v.object({
  theme: v.picklist(THEMES),
  language: v.picklist(['system', ...LANGUAGES]),
  coordinates: v.boolean(),
  sound: v.boolean(),
  /** How many problems "Today" holds. */
  dailyAmount: integer(MIN_DAILY_AMOUNT, MAX_DAILY_AMOUNT),
  /** Nothing that a guest plays is recorded. */
  guest: v.boolean(),
  /** Drills show no new stones until the whole line is entered. */
  readingPractice: v.boolean(),
  /** What Review's KataGo tab draws on the board. */
  katagoMoves: v.boolean(),
  katagoOwnership: v.boolean(),
  reviewView: v.object({
    showsTerrain: v.boolean(),
    hiddenKinds: list(v.picklist(TERRAIN_KINDS), TERRAIN_KINDS.length),
    showsNumbers: v.boolean(),
    preset: v.picklist(['default', 'paper'] satisfies Preset[]),
    speed: v.picklist(SPEEDS),
  }),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  language: 'system',
  coordinates: true,
  sound: true,
  dailyAmount: 15,
  guest: false,
  readingPractice: false,
  katagoMoves: true,
  katagoOwnership: true,
  reviewView: { showsTerrain: true, hiddenKinds: [], showsNumbers: false, preset: 'default', speed: 1 },
};

/** Takes each stored value that is valid, so that one bad value does not cost the others. */
export function parseSettings(stored: Readonly<Record<string, unknown>>): Settings {
  const valid = Object.entries(settingsSchema.entries)
    .filter(([name, schema]) => v.is(schema, stored[name]))
    .map(([name]) => [name, stored[name]] as const);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(valid) };
}

/** The language that is set, else the first of the system's locales that we speak, else English. */
export function chooseLanguage(setting: Settings['language'], locales: readonly string[]): Language {
  if (setting !== 'system') return setting;
  const spoken = locales.map((locale) =>
    LANGUAGES.find((each) => each === locale.toLowerCase().split(/[-_]/)[0]),
  );
  return spoken.find((each) => each !== undefined) ?? 'en';
}

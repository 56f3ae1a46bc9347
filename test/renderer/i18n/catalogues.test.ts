import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { chooseLanguage } from '../../../core/settings.ts';
import { showSettings } from '../../../renderer/app/settings.svelte.ts';
import { formatDay } from '../../../renderer/i18n/format.ts';
import { ROOT } from '../../support/shared.ts';

vi.stubGlobal('navigator', { languages: ['en-GB'] });
afterEach(() => showSettings({ language: 'system' }));

const FOLDER = join(ROOT, 'renderer/i18n');
const areas = readdirSync(FOLDER, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);
const SCRIPTS = {
  ja: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  zh: /\p{sc=Han}/u,
  ko: /\p{sc=Hangul}/u,
};

const strings = (messages: unknown): string[] =>
  typeof messages === 'string'
    ? [messages]
    : typeof messages === 'object'
      ? Object.values(messages!).flatMap(strings)
      : [];

test.each(areas)(
  'the catalogue %s speaks each language, with no English sentence left in it',
  async (area) => {
    const exported = Object.values(await import(join(FOLDER, area, 'index.ts')));
    for (const [language, script] of Object.entries(SCRIPTS)) {
      showSettings({ language });
      const all = strings(exported);
      expect(
        all.filter((text) => /[a-z] [a-z]/.test(text) && !script.test(text)),
        language,
      ).toEqual([]);
    }
  },
);

test('the language follows the system unless it is set', () => {
  expect(chooseLanguage('system', ['de-DE', 'zh-Hans-CN', 'en'])).toBe('zh');
  expect(chooseLanguage('system', ['kok-IN'])).toBe('en');
  expect(chooseLanguage('ja', ['ko-KR'])).toBe('ja');
});

test('a day is as partial as its record, and in the user’s own form', () => {
  expect(['1998', '1998-03', '1998-03-01'].map(formatDay)).toEqual(['1998', 'Mar 1998', '1 Mar 1998']);
  showSettings({ language: 'ja' });
  expect(formatDay('1998-03-01')).toBe('1998年3月1日');
});

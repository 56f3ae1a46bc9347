import type { Page } from '@playwright/test';
import { SCREENS, type NewParams, type Screen } from '../../renderer/app/route.ts';
import { expect, test, type App } from './fixtures.ts';

const PARAMS: Partial<Record<Screen, NewParams>> = {
  drill: { set: 'today' },
  course: { category: 'geta' },
  review: { game: 1, move: 30 },
};

async function visitEach(app: App, check: (screen: Screen) => Promise<void>) {
  for (const screen of SCREENS) {
    await app.go(screen, PARAMS[screen]);
    await expect(app.page.getByRole('heading', { level: 1 }), screen).toBeAttached();
    await expect(app.page.locator('main [aria-busy=true]'), screen).toHaveCount(0);
    await check(screen);
  }
}

/** The controls that lie beyond the window's sides, and are not within something that scrolls sideways by design. */
const outOfReach = (page: Page) =>
  page.locator('main :is(a, button, input, select, textarea)').evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility() && !control.closest('table, [role=grid], svg'))
      .filter((control) => control.getBoundingClientRect().right > innerWidth + 1)
      .map((control) => control.outerHTML.slice(0, 120)),
  );

test('every screen passes axe, and holds at 200% zoom of the smallest window', async ({ app }) => {
  await visitEach(app, () => app.expectAccessible());
  await app.page.setViewportSize({ width: 512, height: 320 });
  await visitEach(app, async (screen) => {
    expect(await outOfReach(app.page), screen).toEqual([]);
    const spill = await app.page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth);
    expect(spill, screen).toBe(0);
  });
});

test('nothing moves for a user who asks for reduced motion', async ({ app }) => {
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await visitEach(app, async (screen) => {
    const moving = await app.page.evaluate(() =>
      [...document.querySelectorAll('body *')]
        .filter((element) => {
          const { transitionDuration, animationDuration } = getComputedStyle(element);
          return [transitionDuration, animationDuration].some((duration) => parseFloat(duration) > 0.01);
        })
        .map((element) => element.outerHTML.slice(0, 120)),
    );
    expect(moving, screen).toEqual([]);
  });
});

for (const [language, name, script] of [
  ['ja', '日本語', /[\p{sc=Han}\p{sc=Katakana}]/u],
  ['zh-Hans', '简体中文', /\p{sc=Han}/u],
  ['ko', '한국어', /\p{sc=Hangul}/u],
] as const) {
  test(`every screen speaks ${name}, and fits the smallest window`, async ({ app }) => {
    await app.page.setViewportSize({ width: 1024, height: 640 });
    await app.go('settings');
    await app.page.getByRole('combobox', { name: 'Language' }).selectOption({ label: name });
    await expect(app.page.locator('html')).toHaveAttribute('lang', language);
    await visitEach(app, async (screen) => {
      await expect(app.page.getByRole('main'), screen).toContainText(script);
      const labels = await app.page.locator('main :is(button, label, legend, th, h2)').allInnerTexts();
      expect(
        labels.filter((text) => /\b[a-z]+ [a-z]+\b/.test(text)),
        screen,
      ).toEqual([]);
      expect(await outOfReach(app.page), screen).toEqual([]);
    });
  });
}

test('typing, by an input method too, triggers no shortcut', async ({ app }) => {
  const { page } = app;
  const session = await page.context().newCDPSession(page);
  const compose = async (key: string, text: string) => {
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
    await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
  };

  await app.go('review', PARAMS.review);
  await page.getByRole('tab', { name: 'Notes' }).click();
  const comment = page.getByRole('textbox', { name: 'Comment' });
  await comment.click();
  await page.keyboard.type('t c?/');
  for (const key of ['k', 'ArrowRight', ' ', 'Enter']) await compose(key, 'こう');
  await session.send('Input.insertText', { text: '劫' });
  await expect(comment).toHaveValue('t c?/劫');
  await expect(page.getByRole('heading', { name: 'Move 30', exact: true })).toBeVisible();

  await comment.blur();
  await page.keyboard.press('/');
  const search = page.getByRole('searchbox');
  await expect(search).toBeFocused();
  for (const key of ['?', 'ArrowDown', 'Enter']) await compose(key, 'いし');
  await session.send('Input.insertText', { text: '石' });
  await expect(search).toHaveValue('石');
  await expect(search).toBeFocused();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

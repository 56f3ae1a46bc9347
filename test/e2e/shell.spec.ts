import { expect, test } from './fixtures.ts';

test('the rail reaches every screen, and ? lists the keys', async ({ app }) => {
  // A request that a change of address caused would fail if the app had just quit.
  await expect(app.page.locator('link[rel=icon]')).toHaveAttribute('href', /^data:/);
  const rail = app.page.getByRole('navigation', { name: 'Screens' });
  await expect(rail.getByRole('link', { name: 'Train' })).toHaveAttribute('aria-current', 'page');
  for (const name of ['Library', 'Problems', 'Progress', 'Settings', 'Train']) {
    await rail.getByRole('link', { name }).click();
    await expect(app.page.getByRole('main', { name })).toBeFocused();
  }
  await app.page.keyboard.press('?');
  await expect(app.page.getByRole('dialog', { name: 'Keys' })).toContainText('Next problem');
  await app.expectAccessible();
});

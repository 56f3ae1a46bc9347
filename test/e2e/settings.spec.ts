import { expect, test } from './fixtures.ts';

test('settings take effect at once, and last across a restart', async ({ app }) => {
  await app.go('settings');
  await app.page.getByRole('radio', { name: 'Dark' }).check();
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.page.getByRole('switch', { name: 'Coordinates round the board' }).uncheck();
  await app.page.getByRole('combobox', { name: 'Daily amount' }).selectOption({ label: '30 problems' });
  await app.go('train');
  await expect(app.page.getByRole('button', { name: /^Today/ })).toContainText('30 new');

  await app.restart();
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.go('settings');
  await expect(app.page.getByRole('switch', { name: 'Coordinates round the board' })).not.toBeChecked();
});

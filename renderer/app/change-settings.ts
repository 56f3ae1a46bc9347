import type { Settings } from '../../core/settings.ts';
import { call } from '../backend/client.ts';
import { reportFault } from './report.ts';
import { settings, showSettings } from './settings.svelte.ts';

/** Shows the change at once. If it cannot be saved, says why and takes it back. */
export async function changeSettings(changes: Partial<Settings>): Promise<void> {
  const before = { ...settings };
  showSettings(changes);
  try {
    await call('settings.set', changes);
  } catch (error) {
    showSettings(before);
    reportFault(error);
  }
}

import { DEFAULT_SETTINGS, type Settings } from '../../core/settings.ts';

const current = $state({ ...DEFAULT_SETTINGS });

/** The user's settings, reactive. They are loaded before any screen is shown. `changeSettings` changes them. */
export const settings: Readonly<Settings> = current;

export const showSettings = (changes: Partial<Settings>): void => void Object.assign(current, changes);

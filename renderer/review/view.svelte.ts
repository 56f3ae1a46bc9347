import { untrack } from 'svelte';
import { DEFAULT_SETTINGS, type Settings } from '../../core/settings.ts';
import { changeSettings } from '../app/change-settings.ts';
import { settings } from '../app/settings.svelte.ts';

/** How games are shown. It is a copy of the setting, whose echo from the backend would undo a quick second key. */
export const view: Settings['reviewView'] = $state({ ...DEFAULT_SETTINGS.reviewView });

/** Takes up the stored view, and stores each change to it. Call it while a component starts. */
export function keepView(): void {
  untrack(() => Object.assign(view, $state.snapshot(settings.reviewView)));
  let isStored = true;
  $effect(() => {
    const reviewView = $state.snapshot(view);
    if (!isStored) untrack(() => void changeSettings({ reviewView }));
    isStored = false;
  });
}

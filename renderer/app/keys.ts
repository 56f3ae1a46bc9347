import { on } from 'svelte/events';

/**
 * Handlers by `KeyboardEvent.key`, with letters in lower case and `Space` for the space bar. `Mod+` stands for
 * Ctrl or Cmd, as in `Mod+z` and `Mod+Shift+z`. A handler that returns false leaves the key to the browser.
 */
export type KeyMap = Readonly<Partial<Record<string, (event: KeyboardEvent) => unknown>>>;

/** What a browser reports as the key code while an input method has the keyboard. */
const COMPOSING = 229;
const TYPING = 'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])';
const PRESSED_BY_KEY = 'button, a[href], summary, input';
const MOVED_BY_KEY = 'input[type=range], input[type=radio], [role=tab], [role=menu] *, [role=listbox] *';

function keyName(event: KeyboardEvent): string {
  const key = event.key === ' ' ? 'Space' : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  return event.ctrlKey || event.metaKey ? `Mod+${event.shiftKey ? 'Shift+' : ''}${key}` : key;
}

/** Whether the key is free to be a shortcut: not typed into a field, nor working the control that has the focus. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.altKey || event.isComposing || event.keyCode === COMPOSING)
    return false;
  if (document.querySelector('dialog[open]')) return false;
  if (!(event.target instanceof Element)) return true;
  if (event.target.matches(TYPING)) return false;
  if (event.key === ' ' || event.key === 'Enter') return !event.target.matches(PRESSED_BY_KEY);
  return !(/^(Arrow|Page|Home|End)/.test(event.key) && event.target.matches(MOVED_BY_KEY));
}

/** Listens for shortcuts until the returned function is called: `onMount(() => listenForKeys({ h: hint }))`. */
export const listenForKeys = (keys: KeyMap): (() => void) =>
  on(window, 'keydown', (event) => {
    const handler = isShortcut(event) ? keys[keyName(event)] : undefined;
    if (handler && handler(event) !== false) event.preventDefault();
  });

import { chooseLanguage, type Language } from '../../core/settings.ts';
import { settings } from '../app/settings.svelte.ts';

/** Reactive. */
export const language = (): Language => chooseLanguage(settings.language, navigator.languages);

/**
 * Messages that follow the language. English gives the shape, so a message that another language lacks is a type
 * error. A message is a string, or a function of what it mentions; messages may be nested.
 */
export function catalogue<Messages extends object>(
  messages: { readonly en: Messages } & Readonly<Record<Exclude<Language, 'en'>, NoInfer<Messages>>>,
): Readonly<Messages> {
  const following = {} as Messages;
  for (const name of Object.keys(messages.en) as (keyof Messages)[]) {
    Object.defineProperty(following, name, { enumerable: true, get: () => messages[language()][name] });
  }
  return following;
}

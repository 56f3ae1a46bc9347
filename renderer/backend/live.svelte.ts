import type { ChangeTopic } from '../../core/contract/messages.ts';
import { onChanged } from './client.ts';

export interface Live<Value> {
  /** Undefined until the first answer. It stays while a newer one is on its way. */
  readonly value: Value | undefined;
  readonly error: unknown;
  readonly isLoading: boolean;
  readonly reload: () => void;
}

/**
 * An answer that stays current while its component is mounted. `load` runs again when a topic changes or when
 * state that it read before its first `await` does. Changes never pile up loads, and an outdated answer is dropped.
 */
export function live<Value>(load: () => Promise<Value>, topics: readonly ChangeTopic[] = []): Live<Value> {
  let value = $state.raw<Value>();
  let error = $state.raw<unknown>(null);
  let isLoading = $state(true);
  let revision = $state(0);
  let isStale = false;

  function reload(): void {
    if (isLoading) isStale = true;
    else revision++;
  }

  $effect(() => onChanged(topics, reload));
  $effect(() => {
    void revision;
    let isCurrent = true;
    const settle = (apply: () => void): void => {
      if (!isCurrent) return;
      apply();
      isLoading = false;
      if (isStale) reload();
    };
    isLoading = true;
    isStale = false;
    load().then(
      (loaded) => settle(() => ([value, error] = [loaded, null])),
      (failure: unknown) => settle(() => (error = failure)),
    );
    return () => (isCurrent = false);
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    get isLoading() {
      return isLoading;
    },
    reload,
  };
}

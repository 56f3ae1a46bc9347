import { EventEmitter } from 'node:events';

/**
 * Stands in for one of Electron's objects. What is implemented is checked against Electron's own types, and the
 * use of anything else throws, as does any use that `guard` objects to.
 */
export function strict<T extends object>(
  name: string,
  members: Partial<T>,
  guard?: (member: string) => void,
): T {
  return new Proxy(members, {
    get(target, member) {
      if (typeof member === 'symbol' || member === 'then') return undefined;
      if (!(member in target)) throw new Error(`The double of Electron has no ${name}.${member}`);
      guard?.(member);
      return target[member as keyof T];
    },
  }) as T;
}

export function forbid(isForbidden: unknown, message: string): void {
  if (isForbidden) throw new Error(`Electron forbids this: ${message}`);
}

/** An object's events. Electron types `on` by a long list of overloads, which no one function can match. */
export class Events extends EventEmitter {
  members<T extends { on: unknown; once: unknown }>(): Pick<T, 'on' | 'once'> {
    return { on: this.on.bind(this), once: this.once.bind(this) };
  }

  /** Emits an event that can be prevented, and says whether it was. */
  isPrevented(name: string, ...args: unknown[]): boolean {
    let isPrevented = false;
    this.emit(name, { preventDefault: () => (isPrevented = true) }, ...args);
    return isPrevented;
  }
}

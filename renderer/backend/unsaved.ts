/** Something that the user has made, and that the backend has not yet stored. */
export interface Unsaved {
  /** Sends it at once if it can. Settles when it is stored, or has failed to be. */
  flush(): Promise<unknown>;
  /** Whether some of it is still in the page alone. The backend finishes what it was sent, page or no page. */
  readonly isUnsent: boolean;
}

/** Whatever holds back a write puts itself here until it is stored, so that closing and quitting wait for it. */
export const unsaved = new Set<Unsaved>();

export const flushUnsaved = (): Promise<unknown> =>
  Promise.allSettled([...unsaved].map((each) => each.flush()));

/** A page that is unloading cannot wait. It sends what it can, and has the user asked if that is not all. */
export function guardUnload(event: Event): void {
  void flushUnsaved();
  if ([...unsaved].some(({ isUnsent }) => isUnsent)) event.preventDefault();
}

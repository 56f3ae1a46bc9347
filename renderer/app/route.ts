export const SCREENS = [
  'train',
  'drill',
  'course',
  'book',
  'quiz',
  'basics',
  'play',
  'library',
  'review',
  'shape',
  'problems',
  'editor',
  'progress',
  'settings',
] as const;
export type Screen = (typeof SCREENS)[number];

/** They come from the address, so a screen must expect any to be missing or nonsense. */
export type Params = Readonly<Partial<Record<string, string>>>;
export type NewParams = Readonly<Record<string, string | number | null | undefined>>;

export interface Route {
  readonly screen: Screen;
  readonly params: Params;
}

/** The address of a screen, for a link. Params that are null or undefined are left out. */
export function href(screen: Screen, params: NewParams = {}): string {
  const given = Object.entries(params).filter(([, value]) => value !== null && value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#/${screen}${query && `?${query}`}`;
}

export function parseRoute(hash: string): Route {
  const [, name, query] = /^#\/([a-z]*)\??(.*)$/.exec(hash) ?? [];
  const screen = SCREENS.find((each) => each === name) ?? 'train';
  return { screen, params: Object.fromEntries(new URLSearchParams(query)) };
}

/** Mounts the screen anew, with the params as its `params` prop. */
export function navigate(screen: Screen, params?: NewParams): void {
  const address = href(screen, params);
  if (location.hash === address) window.dispatchEvent(new Event('hashchange'));
  else location.hash = address;
}

/**
 * Called as a screen is made. Its result rewrites the address and leaves the screen as it is, so that a reload or Back
 * returns to this point. Once the address is another screen's, a late timer or answer changes nothing.
 */
export function claimAddress(): (params: NewParams) => void {
  let own = location.hash;
  return (params) => {
    if (location.hash !== own) return;
    history.replaceState(null, '', href(parseRoute(own).screen, params));
    own = location.hash;
  };
}

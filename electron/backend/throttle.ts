/** Often enough to look live, and seldom enough that a busy job does not flood the page. */
const INTERVAL_MS = 150;

export interface Throttled {
  readonly request: () => void;
  readonly stop: () => void;
}

/** Acts on the first request at once, and on any that follow within the interval once, at its end. */
export function throttle(action: () => void): Throttled {
  let timer: NodeJS.Timeout | undefined;
  let isWanted = false;
  const act = (): void => {
    timer = isWanted ? setTimeout(act, INTERVAL_MS).unref() : undefined;
    if (!isWanted) return;
    isWanted = false;
    action();
  };
  return {
    request() {
      isWanted = true;
      if (!timer) act();
    },
    stop: () => clearTimeout(timer),
  };
}

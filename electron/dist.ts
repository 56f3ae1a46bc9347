import { fileURLToPath } from 'node:url';

/** Every bundle lies one folder deep in `dist/`, so each finds the others from its own place. */
const built = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const WORKER_FILE = built('worker/index.cjs');
export const PRELOAD_FILE = built('preload/index.cjs');
export const PAGE_FOLDER = built('renderer');

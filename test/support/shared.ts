import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findGnugo } from '../../build/launcher/programs.mjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A path in the folder of measuring data that may lie beside the checkout. */
export const shared = (...parts: string[]) => join(ROOT, '..', 'shared', ...parts);
export const hasShared = existsSync(shared('README.md'));

export const gnugo = findGnugo();

/** A title that says why its tests are skipped, for use with `skipIf`. */
export const needsShared = (title: string) => (hasShared ? title : `${title} (skipped: ../shared is absent)`);
export const needsGnugo = (title: string) => (gnugo ? title : `${title} (skipped: GNU Go is absent)`);

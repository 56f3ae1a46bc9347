import { bundle } from '../launcher/bundle.mjs';
import { installTools } from '../launcher/install.mjs';

/**
 * Builds before `npm pack`, and in an install from a git URL, which lacks the tools if it is global.
 * @returns {Promise<void>}
 */
export async function main() {
  await installTools();
  await bundle();
}

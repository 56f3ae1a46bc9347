import { setUp } from '../launcher/bundle.mjs';

/** @returns {Promise<void>} */
export const main = () => setUp({ rebuild: true });

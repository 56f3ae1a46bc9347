// Draws the packages' icons from the app's own: `npx tsx build/make-icon.ts`. Both containers hold plain PNGs.
import { chromium } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findBrowser } from './launcher/programs.mjs';
import { ROOT } from './launcher/run.mjs';

const WINDOWS_SIDES = [16, 32, 48, 256];
const MAC_TYPES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512 };
const LINUX_SIDE = 512;

const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage();
await page.goto(pathToFileURL(join(ROOT, 'renderer/app/icon.svg')).href);
const pictures: Record<number, Buffer> = {};
for (const side of new Set([...WINDOWS_SIDES, ...Object.values(MAC_TYPES), LINUX_SIDE])) {
  await page.setViewportSize({ width: side, height: side });
  pictures[side] = await page.screenshot({ omitBackground: true });
}
await browser.close();

function makeIco(): Buffer {
  const header = Buffer.from([0, 0, 1, 0, WINDOWS_SIDES.length, 0]);
  let offset = header.length + 16 * WINDOWS_SIDES.length;
  const entries = WINDOWS_SIDES.map((side) => {
    // Width and height, where 0 means 256; one plane; 32 bits a pixel; then the picture's length and place.
    const entry = Buffer.from([side % 256, side % 256, 0, 0, 1, 0, 32, 0, ...Buffer.alloc(8)]);
    entry.writeUInt32LE(pictures[side].length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += pictures[side].length;
    return entry;
  });
  return Buffer.concat([header, ...entries, ...WINDOWS_SIDES.map((side) => pictures[side])]);
}

/** Four letters, a length that counts these eight bytes too, and the data. */
function icnsChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.from(type), Buffer.alloc(4), data]);
  chunk.writeUInt32BE(chunk.length, 4);
  return chunk;
}

const macPictures = Object.entries(MAC_TYPES).map(([type, side]) => icnsChunk(type, pictures[side]));
const save = (name: string, data: Buffer): void => writeFileSync(join(ROOT, 'build/icons', name), data);
save('icon.ico', makeIco());
save('icon.icns', icnsChunk('icns', Buffer.concat(macPictures)));
save(`${LINUX_SIDE}x${LINUX_SIDE}.png`, pictures[LINUX_SIDE]);

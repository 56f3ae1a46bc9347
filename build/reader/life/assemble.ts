// Assembles the life-and-death network's arithmetic, after a change to `kernel.ts`:
//   npx tsx build/reader/life/assemble.ts
import { writeFileSync } from 'node:fs';
import { assembleKernel } from './kernel.ts';

writeFileSync('core/reader/life/network/kernel.json', `${JSON.stringify(await assembleKernel())}\n`);

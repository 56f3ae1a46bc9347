import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { setUp } from '../launcher/bundle.mjs';
import { ROOT, runTool, Stop } from '../launcher/run.mjs';

const FOLDER = join(ROOT, 'test', 'bench');
const SUFFIX = '.bench.ts';

/**
 * Runs every benchmark, or the one that is named, to which any further arguments go.
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function main([wanted, ...rest]) {
  const names = readdirSync(FOLDER).flatMap((file) =>
    file.endsWith(SUFFIX) ? [file.slice(0, -SUFFIX.length)] : [],
  );
  if (wanted && !names.includes(wanted))
    throw new Stop(`There is no benchmark "${wanted}". Try: ${names.join(', ')}.`);
  await setUp();
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  for (const name of wanted ? [wanted] : names) {
    console.log(`\n== ${name}`);
    if (!(await runTool('tsx', [join(FOLDER, name + SUFFIX), ...rest]))) process.exitCode = 1;
  }
}

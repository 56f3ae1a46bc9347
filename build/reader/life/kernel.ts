import wabt from 'wabt';
import { PAGES, ROW_BYTES, WIDTH } from '../../../core/reader/life/network/kernel.ts';

type Writer = (vector: string, offset: string) => string;
/** Writes something out once for each vector of a row, or of a part of one. */
type Each = (write: Writer) => string;

const VECTORS = Array.from({ length: WIDTH / 4 }, (_, i) => i);
const eachOf =
  (vectors: readonly number[]): Each =>
  (write) =>
    vectors.map((i) => write(`$v${i}`, `offset=${16 * i}`)).join('\n');
const each = eachOf(VECTORS);

const get = (name: string): string => `(local.get $${name})`;
const load = (offset: string, name: string): string => `(v128.load ${offset} ${get(name)})`;
const advance = (name: string, by: number | string): string =>
  `(local.set $${name} (i32.add ${get(name)} ${typeof by === 'number' ? `(i32.const ${by})` : get(by)}))`;
/** Counts a variable down to nothing. */
const repeat = (count: string, ...body: string[]): string => `
  (if ${get(count)} (then (loop $each_${count}
    ${body.join('\n')}
    (br_if $each_${count} (local.tee $${count} (i32.sub ${get(count)} (i32.const 1)))))))`;
/** Points a variable at the row of a table that a 16-bit index names. */
const pointAt = (name: string, table: string, index: string): string =>
  `(local.set $${name} (i32.add ${get(table)} (i32.mul (i32.load16_u ${get(index)}) (i32.const ${ROW_BYTES}))))`;
/**
 * Adds so many terms to the row at `to`. It takes half a row at a time: the sums of a whole one and their terms do not
 * fit the registers, which halves the speed on Node 20.
 */
const addUp = (
  count: string,
  start: string,
  fetch: string,
  term: (offset: string) => string,
  step: string,
): string =>
  [eachOf(VECTORS.slice(0, VECTORS.length / 2)), eachOf(VECTORS.slice(VECTORS.length / 2))]
    .flatMap((half) => [
      half((v, offset) => `(local.set ${v} ${load(offset, 'to')})`),
      `${start} (local.set $n ${get(count)})`,
      repeat(
        'n',
        fetch,
        half((v, offset) => `(local.set ${v} (f32x4.add (local.get ${v}) ${term(offset)}))`),
        step,
      ),
      half((v, offset) => `(v128.store ${offset} ${get('to')} (local.get ${v}))`),
    ])
    .join('\n');
/** Rewrites each vector of a row. */
const update = (row: string, change: (vector: string, offset: string) => string): string =>
  each((_, offset) => `(v128.store ${offset} ${get(row)} ${change(load(offset, row), offset)})`);
const addRow = (to: string, from: string): string =>
  update(to, (vector, offset) => `(f32x4.add ${vector} ${load(offset, from)})`);
const ZERO = '(v128.const i32x4 0 0 0 0)';

const routine = (name: string, parameters: string, ...body: string[]): string => `
  (func (export "${name}") ${parameters.replace(/\w+/g, '(param $$$& i32)')}
    (local $p i32) (local $q i32) (local $n i32) (local $x v128) ${each((v) => `(local ${v} v128)`)}
    ${body.join('\n')})`;

/** What each routine does is told by `Routines`. */
const TEXT = `(module (memory (export "memory") ${PAGES} ${PAGES})
  ${routine(
    'multiply',
    'to factors table rows inner rowStep innerStep',
    repeat(
      'rows',
      addUp(
        'inner',
        `(local.set $p ${get('factors')}) (local.set $q ${get('table')})`,
        `(local.set $x (v128.load32_splat ${get('p')}))`,
        (offset) => `(f32x4.mul ${load(offset, 'q')} ${get('x')})`,
        advance('p', 'innerStep') + advance('q', ROW_BYTES),
      ),
      advance('to', ROW_BYTES),
      advance('factors', 'rowStep'),
    ),
  )}
  ${routine(
    'lookUp',
    'to table indexes rows each',
    repeat(
      'rows',
      addUp(
        'each',
        `(local.set $p ${get('indexes')})`,
        pointAt('q', 'table', 'p'),
        (offset) => load(offset, 'q'),
        advance('p', 2),
      ),
      advance('to', ROW_BYTES),
      `(local.set $indexes ${get('p')})`,
    ),
  )}
  ${routine(
    'scatter',
    'table from indexes rows each',
    repeat(
      'rows',
      `(local.set $n ${get('each')})`,
      repeat('n', pointAt('q', 'table', 'indexes'), addRow('q', 'from'), advance('indexes', 2)),
      advance('from', ROW_BYTES),
    ),
  )}
  ${routine(
    'spread',
    'to from toIndexes fromIndexes count',
    repeat(
      'count',
      pointAt('p', 'to', 'toIndexes'),
      pointAt('q', 'from', 'fromIndexes'),
      addRow('p', 'q'),
      advance('toIndexes', 4),
      advance('fromIndexes', 4),
    ),
  )}
  ${routine(
    'mask',
    'to by rows',
    repeat(
      'rows',
      update('to', (vector, offset) => `(v128.and ${vector} (f32x4.gt ${load(offset, 'by')} ${ZERO}))`),
      advance('to', ROW_BYTES),
      advance('by', ROW_BYTES),
    ),
  )}
  ${routine(
    'dot',
    'to from by rows',
    repeat(
      'rows',
      `(local.set $x ${ZERO})`,
      each(
        (_, offset) =>
          `(local.set $x (f32x4.add ${get('x')} (f32x4.mul ${load(offset, 'from')} ${load(offset, 'by')})))`,
      ),
      `(f32.store ${get('to')} ${[0, 1, 2, 3]
        .map((lane) => `(f32x4.extract_lane ${lane} ${get('x')})`)
        .reduce((sum, term) => `(f32.add ${sum} ${term})`)})`,
      advance('to', 4),
      advance('from', ROW_BYTES),
    ),
  )})`;

/** The network's arithmetic as WebAssembly, in base 64. */
export async function assembleKernel(): Promise<string> {
  const { buffer } = (await wabt()).parseWat('kernel.wat', TEXT).toBinary({});
  return Buffer.from(buffer).toString('base64');
}

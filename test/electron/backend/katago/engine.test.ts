import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { parseVertex } from '../../../../core/board/point.ts';
import { Engine, type Installation, type Patience } from '../../../../electron/backend/katago/engine.ts';
import { KataGo } from '../../../../electron/backend/katago/katago.ts';
import { findKataGo } from '../../../../electron/backend/katago/setup.ts';
import { RULE_SETS } from '../../../../core/terrain/scoring.ts';
import { scratchFolder } from '../../../support/backend.ts';
import {
  BLUNDER,
  fakeKataGo,
  hasKataGo,
  isRunning,
  needsKataGo,
  real,
  stopsIn,
  type Misdeed,
} from '../../../support/katago.ts';

const NINE = { width: 9, height: 9 };
const endOf = (sgf: string) => stopsIn(sgf).at(-1)!.query;
const EMPTY = endOf('(;SZ[9]KM[7])');

function start(installation: Installation, patience?: Patience, size = NINE) {
  const engine = new Engine(installation, size, { cores: 1, patience });
  onTestFinished(() => engine.close());
  return engine;
}

describe.skipIf(!hasKataGo)(needsKataGo('the real KataGo'), () => {
  const katago = new KataGo(real, { cores: 1 });
  afterAll(() => katago.close());

  /** Black has the left five columns and White the right four: 27 points of territory to 18, or 45 to 36 by area. */
  const SETTLED = 'SZ[9]AB[da:ei]AW[fa:gi]';

  test.each(['B', 'W'])('reports for Black, in reading order, with %s to play', async (side) => {
    const { lead, ownership, winrate } = await katago.analyse(endOf(`(;${SETTLED}KM[0.5]PL[${side}])`), 8);
    expect(Math.abs(lead - 8.5)).toBeLessThan(4);
    expect(winrate).toBeGreaterThan(0.8);
    expect(ownership[parseVertex(NINE, 'A1')!]).toBeGreaterThan(0.5);
    expect(ownership[parseVertex(NINE, 'J9')!]).toBeLessThan(-0.5);
  });

  test('reads a board that is not square the right way round', async () => {
    const { ownership } = await katago.analyse(endOf('(;SZ[7:9]AB[ad:ge]AW[af:gg]KM[0.5])'), 2);
    expect([ownership[6], ownership[56]].map(Math.sign)).toEqual([1, -1]);
  });

  test('gives White each rule set’s points for a handicap, once', async () => {
    const lead = async (rules: string, komi: number) =>
      (await katago.analyse(endOf(`(;SZ[9]HA[2]AB[gc][cg]RU[${rules}]KM[${komi}])`), 2)).lead;
    // Tromp–Taylor gives none.
    const none = await lead('Tromp-Taylor', 14.5);
    expect(Math.abs((await lead('Chinese', 12.5)) - none)).toBeLessThan(1.2);
    expect(Math.abs((await lead('AGA', 13.5)) - none)).toBeLessThan(1.2);
  });

  test.each(Object.keys(RULE_SETS) as (keyof typeof RULE_SETS)[])('takes %s rules', async (rules) => {
    expect((await katago.analyse({ ...EMPTY, rules }, 2)).candidates).toHaveLength(1);
  });

  test('answers the position on screen before those that wait', async () => {
    const [order, stop] = [[] as string[], new AbortController()];
    const waiting = stopsIn(BLUNDER)
      .slice(1)
      .map(({ query }) =>
        katago.analyse(query, 24, { signal: stop.signal }).then(
          () => order.push('waiting'),
          () => null,
        ),
      );
    await katago.analyse({ ...EMPTY, komi: 3 }, 2, { isUrgent: true });
    stop.abort();
    await Promise.all(waiting);
    expect(order.length).toBeLessThan(5);
  });

  test('names a board that is too large, and goes on', async () => {
    await expect(katago.analyse(endOf('(;SZ[21])'), 2)).rejects.toThrow('cannot play on 21×21');
    expect((await katago.analyse(endOf('(;SZ[19]KM[7])'), 2)).ownership).toHaveLength(361);
  });

  test('names a damaged network, with the log', async () => {
    const network = join(scratchFolder(), 'cut.bin.gz');
    writeFileSync(network, readFileSync(real.network).subarray(0, 100_000));
    await expect(start({ ...real, network }).analyse(EMPTY, 2)).rejects.toMatchObject({
      code: 'katago.badNetwork',
      params: { file: network, log: expect.stringContaining('cut.bin.gz') },
    });
  });
});

describe.skipIf(process.platform === 'win32')('a faulty engine', () => {
  const SHORT = 1500;
  const LONG = 60_000;
  const fake = (misdeed: Misdeed) => fakeKataGo(scratchFolder(), misdeed);

  test('is named when it is missing, cannot be run, or is another program', async () => {
    const { program, network } = fake('none');
    const codeOf = (installation: Installation) =>
      start(installation)
        .analyse(EMPTY, 2)
        .catch(({ code }) => code);
    expect(await codeOf({ program: `${program}x`, network })).toBe('katago.noProgram');
    expect(await codeOf({ program, network: dirname(network) })).toBe('katago.noNetwork');
    expect(await codeOf({ program: network, network })).toBe('katago.cannotRun');
    expect(await codeOf({ program: process.execPath, network })).toBe('katago.notKataGo');
  });

  test('may answer out of order, with warnings and stray lines', async () => {
    const engine = start(fake('noise'));
    const analyses = await Promise.all(stopsIn(BLUNDER).map(({ query }) => engine.analyse(query, 2)));
    expect(analyses.map(({ lead }) => lead * 10)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  test('may be slow to start, so long as it shows progress', async () => {
    const engine = start(fake('slowStart'), { startMs: 2500, searchMs: LONG });
    expect(await engine.analyse(EMPTY, 2)).toMatchObject({ network: 'fake' });
  });

  test.each([
    ['hang', { startMs: LONG, searchMs: 2 * SHORT }],
    ['hangAtStart', { startMs: SHORT, searchMs: LONG }],
  ] as const)('is killed after a %s', async (misdeed, patience) => {
    const hanging = fake(misdeed);
    await expect(start(hanging, patience).analyse(EMPTY, 2)).rejects.toThrow('made no progress');
    await expect.poll(() => hanging.pid() > 0 && isRunning(hanging.pid())).toBe(false);
  });

  test('fails what waits when an error names no query', async () => {
    await expect(start(fake('errorWithoutId')).analyse(EMPTY, 2)).rejects.toThrow('could not parse');
  });

  test('is found on the PATH and in KaTrain, each with a network', async () => {
    const home = scratchFolder();
    const put = (path: string, text = '') => {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), text);
      return join(home, path);
    };
    const katrain = '.local/lib/python3.12/site-packages/katrain';
    put('brew/share/katago/b28.bin.gz', 'large');
    put('brew/share/katago/b18-humanv0.bin.gz');
    put(
      '.katrain/config.json',
      JSON.stringify({ engine: { katago: '', model: 'katrain/models/b18.bin.gz' } }),
    );
    const expected = [
      {
        source: 'system',
        program: put('brew/bin/katago'),
        network: put('brew/share/katago/b18.bin.gz', 'x'),
      },
      {
        source: 'katrain',
        program: put(`${katrain}/KataGo/katago`),
        network: put(`${katrain}/models/b18.bin.gz`),
      },
    ];
    expect(await findKataGo({ PATH: `.:${join(home, 'brew/bin')}` }, home, 'linux')).toEqual(expected);
  });
});

import type { Area } from '../../../core/board/point.ts';
import { cutPattern } from '../../../core/library/pattern.ts';
import { SORTS, type GameQuery } from '../../../core/library/query.ts';
import { pick, seededRandom } from '../../../core/random.ts';
import { gameInfo } from '../../../core/record/info.ts';
import { positionAt } from '../../../core/record/replay.ts';
import type { Backend } from '../../../electron/backend/backend.ts';
import { recordOf } from '../../support/games.ts';
import { timed, type Timing } from '../timing.ts';

const QUERIES = 60;
const PATTERNS = 20;
const ROWS_A_PAGE = 300;

/** Times what the page asks for, from the main thread: a search is its ids and then its first page of rows. */
export async function timeQueries(
  backend: Backend,
  corpus: readonly string[],
): Promise<Record<string, Timing[]>> {
  const random = seededRandom(5);
  const upTo = (count: number) => Math.floor(random() * count);
  const anyGame = () => recordOf(pick(corpus, random));
  const page = (ids: readonly number[], at = 0) =>
    backend.call('library.rows', { ids: ids.slice(at, at + ROWS_A_PAGE) });
  const search = (query: GameQuery) => async () => page(await backend.call('library.ids', { query }));
  const all = await backend.call('library.ids', { query: {} });

  function text() {
    const { black, white, event } = gameInfo(anyGame());
    const whole = pick([black, event, `${white} ${event}`, '三'], random) ?? 'a';
    return search({ text: whole.slice(0, 1 + upTo(whole.length)) });
  }

  function filter() {
    const filters: GameQuery[] = [
      { from: String(1950 + upTo(70)) },
      { result: 'black', to: String(1970 + upTo(50)) },
      { size: { width: 19, height: 19 } },
      { handicap: pick([0, 'any'] as const, random) },
      { collection: pick(['first', 'middle'], random) },
    ];
    return search({ ...pick(filters, random), sort: pick(SORTS, random), descending: random() < 0.5 });
  }

  function position() {
    const asked = positionAt(anyGame(), pick([0, 1, 2, 3, 4, 6, 10, 30, 100], random)).position;
    return () => backend.call('library.position', { position: asked, limit: 20 });
  }

  /** Corners, sides and the centre in turn, from 3×3 to 9×9, around the stones of a real game. */
  function pattern(index: number): () => unknown {
    const asked = positionAt(anyGame(), 10 + upTo(90)).position;
    const [width, height] = [3 + upTo(7), 3 + upTo(7)];
    const [left, top] = [index % 3 < 2 ? 0 : 1 + upTo(18 - width), index % 3 < 1 ? 0 : 1 + upTo(18 - height)];
    const area: Area = { left, top, right: left + width - 1, bottom: top + height - 1 };
    try {
      cutPattern(asked, area);
    } catch {
      return pattern(index);
    }
    return () => backend.run('library.pattern', { position: asked, area });
  }

  const kinds: Record<string, [number, (index: number) => () => unknown]> = {
    text: [QUERIES, text],
    filter: [QUERIES, filter],
    page: [QUERIES, () => () => page(all, upTo(all.length))],
    position: [QUERIES, position],
    pattern: [PATTERNS, pattern],
  };
  const timings: Record<string, Timing[]> = {};
  for (const [kind, [count, make]] of Object.entries(kinds)) {
    timings[kind] = [];
    for (let index = 0; index < count; index++) timings[kind].push(await timed(make(index)));
  }
  return timings;
}

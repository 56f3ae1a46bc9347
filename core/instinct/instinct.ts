import type { Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import { Network } from './network.ts';
import { MOST_ROWS, Sight, turnsFor, type Goban } from './sight.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

let tools: { network: Network; sight: Sight; rows: Int16Array } | undefined;

/**
 * For each point, the chance that a professional would play there, judged by shape and liberties with no reading.
 * `history` has the latest moves, the last first. An illegal move has no chance.
 */
export function instinctOf(goban: Goban, toPlay: Colour, history: readonly Point[] = []): number[] {
  const { network, sight, rows } = (tools ??= {
    network: new Network().load(WEIGHTS),
    sight: new Sight(),
    rows: new Int16Array(MOST_ROWS),
  });
  sight.look(goban, toPlay, history);
  const odds = Array.from(goban.cells, (_, point) => {
    if (!sight.isLegal(point)) return 0;
    // A point on one of the board's axes can be turned in several ways, and none may be preferred.
    const scores = turnsFor(goban, point).map((turn) => network.score(rows, sight.list(point, turn, rows)));
    return Math.exp(scores.reduce((sum, score) => sum + score) / scores.length);
  });
  const total = odds.reduce((sum, each) => sum + each) || 1;
  return odds.map((each) => each / total);
}

import { gameInfo } from '../record/info.ts';
import { Line } from '../record/line.ts';
import { mainLine } from '../record/replay.ts';
import type { GameNode } from '../record/tree.ts';
import type { Scoring } from './score.ts';

const AREA_RULES = /chin|^(cn|aga|nz|goe|ing)\b|zealand|tromp|中国|中國|应氏|應氏/i;

/** How a record's rules count. Most records that name none are Japanese or Korean. */
export const methodOf = (rules: string | null): Scoring['method'] =>
  AREA_RULES.test(rules ?? '') ? 'area' : 'territory';

/** A record's komi and way of counting, and the prisoners after some moves of its main line. */
export function scoringAt(root: GameNode, moves = Infinity): Scoring {
  const line = new Line(mainLine(root));
  const { prisoners } = line.steps[line.indexOfMove(moves)];
  const { komi, rules } = gameInfo(root);
  return { komi: komi ?? 0, prisoners, method: methodOf(rules) };
}

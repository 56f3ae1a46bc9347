import { distance, PASS } from '../board/point.ts';
import type { Chance } from './chances.ts';
import type { Game } from './game.ts';
import { fightsStarted } from './regret.ts';

/** A reply this near a move answers it. */
const ANSWER_STEPS = 3;
/** A ko is still being fought this many moves after it was last taken. */
const KO_MOVES = 3;

/** Whether the move takes a ko, or is a threat or the answer to one. */
function isInKo({ turns }: Game, turn: number): boolean {
  return turns.slice(Math.max(0, turn + 1 - KO_MOVES), turn + 1).some(({ after }) => after.ko !== null);
}

/** Whether the opponent answered the move, and left the chance still there. */
export function isForcing(game: Game, chance: Chance): boolean {
  const { turn, group } = chance;
  const [{ point, before }, reply] = [game.turns[turn], game.turns.at(turn + 1)];
  if (!reply || reply.point === PASS || game.stateAt(turn + 2, group) !== 'unsettled') return false;
  return (
    reply.captured > 0 ||
    distance(before, point, reply.point) <= ANSWER_STEPS ||
    fightsStarted(game, chance).some((other) => game.stateAt(turn + 2, other.group) !== 'unsettled')
  );
}

/** The excuses that need no weighing. */
export function isPlainlyExcused(game: Game, chance: Chance): boolean {
  const { turn } = chance;
  const { isLegal, point } = game.turns[turn];
  return !isLegal || point === PASS || isInKo(game, turn) || isForcing(game, chance);
}

import { chainsAt } from '../../core/board/chain.ts';
import { opposite } from '../../core/board/colour.ts';
import { distance, PASS, type Point, type Size } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import type { Question } from '../../core/reader/question.ts';
import { refutationOf, type Judgement } from '../../core/drill/judgement.ts';
import { colourOfMove, momentAfter } from '../../core/drill/task.ts';
import type { Try } from '../../core/drill/try.ts';
import type { ExtraStone, Mark } from '../board/marks.ts';

/** What the board draws of a line of moves. The names are the board's own props. */
export interface Picture {
  readonly position: Position;
  readonly lastMove: Point | null;
  readonly marks: readonly Mark[];
  readonly numbers?: ReadonlyMap<Point, number>;
  readonly extra?: readonly ExtraStone[];
  readonly faded?: readonly Point[];
  readonly path?: readonly Point[];
}

/** The stones that were the target at the start keep their mark, as in a book, and those that join get none. */
export function plainPicture(start: Question, moves: readonly Point[], isMarked = true): Picture {
  const { position, targets } = momentAfter(start, moves);
  const stones = isMarked ? chainsAt(start.position, targets).flatMap((chain) => chain.stones) : [];
  const last = moves.at(-1) ?? PASS;
  return {
    position,
    lastMove: last === PASS ? null : last,
    marks: stones.map((point) => ({ point, kind: 'target' })),
  };
}

/** A numbered diagram, in which the stones that the last move took are still faintly there. */
export function numberedPicture(start: Question, moves: readonly Point[]): Picture {
  const { position, captured } = momentAfter(start, moves);
  const colour = opposite(colourOfMove(start, moves.length - 1));
  const numbered = moves.map((move, index) => [move, index + 1] as const);
  return {
    ...plainPicture(start, moves),
    numbers: new Map(numbered.filter(([move]) => position.cells[move] || captured.includes(move))),
    extra: captured.map((point) => ({ point, colour })),
    faded: captured,
  };
}

/** Points out on the board whatever the verdict's sentence names. */
function evidence(judgement: Judgement): Mark[] {
  if (judgement.standing === 'right') {
    const { remark, finish } = judgement;
    if (finish?.kind === 'false-eye') return [{ point: finish.eye, kind: 'ring', tone: 'accent' }];
    if (remark?.kind === 'only-seki') return [{ point: remark.better, kind: 'ring', tone: 'accent' }];
    const point =
      remark?.kind === 'net-is-safer' ? remark.net : remark?.kind === 'slower' ? remark.quicker : PASS;
    return point === PASS ? [] : [{ point, kind: 'ring', tone: 'accent' }];
  }
  const refutation = refutationOf(judgement);
  if (!refutation) return [];
  if ('eye' in refutation) return [{ point: refutation.eye, kind: 'ring', tone: 'bad' }];
  if ('stones' in refutation) return refutation.stones.map((point) => ({ point, kind: 'cross' }));
  return 'stone' in refutation ? [{ point: refutation.stone, kind: 'ring', tone: 'bad' }] : [];
}

/** A run may pass through a friendly stone or two. A move farther on is a new fight, back along the ladder. */
const LONGEST_STRIDE = 3;

/** A broken ladder may be chased on far past its breaker, but the arrow should end where the sentence points. */
export function pathUpTo(size: Size, path: readonly Point[], breaker: Point): readonly Point[] {
  const leap = path.findIndex((point, i) => i > 0 && distance(size, path[i - 1], point) > LONGEST_STRIDE);
  const steps = path.slice(0, leap < 0 ? undefined : leap).map((point) => distance(size, point, breaker));
  return path.slice(0, Math.max(2, steps.lastIndexOf(Math.min(...steps)) + 1));
}

function ladderPath(size: Size, judgement: Judgement): readonly Point[] {
  const refutation = refutationOf(judgement);
  if (!refutation) return [];
  if (refutation.kind === 'ladder-breaker') return pathUpTo(size, refutation.path, refutation.stone);
  return 'path' in refutation ? refutation.path : [];
}

/** A try as it stands after the latest judgement, with the move that failed it crossed out. */
export function judgedPicture(start: Question, { moves, last, mistake }: Try, isMarked: boolean): Picture {
  const picture = plainPicture(start, moves, isMarked);
  if (!last) return picture;
  const wrong = mistake === null ? PASS : moves[mistake];
  const isStanding =
    mistake !== null && moves.lastIndexOf(wrong) === mistake && picture.position.cells[wrong];
  const cross: Mark[] = isStanding ? [{ point: wrong, kind: 'cross', tone: 'bad' }] : [];
  const path = ladderPath(picture.position, last);
  return { ...picture, marks: [...picture.marks, ...cross, ...evidence(last)], path };
}

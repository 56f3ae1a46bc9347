import { PASS, type Point } from '../../board/point.ts';
import { captureLine } from '../../reader/line.ts';
import { successOf, goalOf, type Question, type Verdict } from '../../reader/question.ts';
import { questionAfter, read, takenVerdict, type Purpose, type Reading } from '../../reader/reader.ts';
import { directDefences, rankedReplies } from '../../reader/replies.ts';
import { answering, libertiesAfter, stepOf, type ChaseStep } from '../../reader/steps.ts';

export interface FailingLine {
  readonly verdict: Exclude<Verdict, 'unknown'>;
  /** The wrong move first. */
  readonly line: readonly Point[];
}

/** Longer than any ladder: it only ends a chase that goes round in circles. */
const MAX_LINE = 240;
const MAX_KO_LINE = 16;

/** The attacker's most testing atari, which is all that is left to show once the target can get away. */
const nextAtari = (question: Question): ChaseStep | undefined =>
  rankedReplies(question)
    .flatMap(({ move }) => stepOf(question, move) ?? [])
    .find((step) => libertiesAfter(step) === 1);

function escapesAfter(question: Question, move: Point, purpose: Purpose): boolean {
  const next = questionAfter(question, move);
  return next !== null && read(next, purpose).verdict === 'escapes';
}

/** The defender's plainest move, if it gets away. That takes one search, where the best defence takes several. */
export function plainEscape(question: Question, purpose: Purpose): Point | null {
  const move = directDefences(question).at(0)?.point;
  return move !== undefined && escapesAfter(question, move, purpose) ? move : null;
}

/** The ataris that follow an escape, each with its answer. The target gets away, so a lone defence needs no proof. */
function vainChase(start: Question, purpose: Purpose): Point[] {
  // With several targets, the answer to an atari may lie elsewhere.
  if (start.targets.length > 1) return [];
  const line: Point[] = [];
  let question = start;
  for (let atari = nextAtari(question); atari && line.length < MAX_LINE; atari = nextAtari(question)) {
    const chased = answering(question, atari);
    const defences = directDefences(chased);
    const defence = defences.find(
      ({ point }) => defences.length === 1 || escapesAfter(chased, point, purpose),
    );
    if (!defence || defence.after.ko) break;
    line.push(atari.point, defence.point);
    question = answering(chased, defence);
  }
  return line;
}

/** The moves that make a ko, as far as they can be read within the limits. */
function koLine(start: Question, purpose: Purpose): Point[] {
  const line: Point[] = [];
  for (let question: Question | null = start; question && line.length < MAX_KO_LINE;) {
    if (line.length > 0 && question.position.ko) break;
    const { verdict, move }: Reading = read(question, purpose);
    if (verdict !== 'ko' || move === null || move === PASS) break;
    line.push(move);
    question = questionAfter(question, move);
  }
  return line;
}

/** What follows a first move, given the opponent's question. */
function sequel(next: Question, purpose: Purpose): FailingLine | null {
  const isAttack = goalOf(next) === 'escape';
  const plain = isAttack ? plainEscape(next, purpose) : null;
  const { verdict, move } =
    plain === null ? read(next, purpose) : ({ verdict: 'escapes', move: plain } as const);
  if (verdict === 'ko') return { verdict, line: koLine(next, purpose) };
  if (verdict !== successOf(goalOf(next))) return null;
  if (!isAttack) return { verdict: 'captures', line: captureLine(next) };
  const after = move === null || move === PASS ? null : questionAfter(next, move);
  return { verdict: 'escapes', line: after && move !== null ? [move, ...vainChase(after, purpose)] : [] };
}

/** How a legal first move fails. Null if it works, or if the reader cannot tell within these limits. */
export function failingLineOf(question: Question, move: Point, purpose: Purpose): FailingLine | null {
  const next = questionAfter(question, move);
  if (!next) return takenVerdict(question, move) === 'ko' ? { verdict: 'ko', line: [move] } : null;
  const refutation = sequel(next, purpose);
  return refutation && { ...refutation, line: [move, ...refutation.line] };
}

import { PASS } from '../../core/board/point.ts';
import { legalMoves } from '../../core/board/rules.ts';
import { flawOf, isUnsettled, othersFailPlainly } from '../../core/miner/worth.ts';
import { poseProblem } from '../../core/problem/assess.ts';
import { levelOf } from '../../core/problem/level.ts';
import type { SearchProblem } from '../../core/problem/problem.ts';
import { isLifeQuestion } from '../../core/reader/life/question.ts';
import { EFFORTS, goalOf, successOf, type Effort } from '../../core/reader/question.ts';
import { questionAfter, readMove, workingMoves } from '../../core/reader/reader.ts';
import { solve } from '../../core/reader/solve.ts';
import { makePackLine, parsePackLine } from '../../db/pack/format.ts';
import { Referee } from './gnugo.ts';
import type { Journal } from './journal.ts';
import { endsInDeadGroup, failedLifeProof, failedLook, solvedLife } from './prove-life.ts';

/** Whether each answer still works after every legal reply on the board. */
export function holdsAgainstEveryReply(problem: SearchProblem): boolean {
  const success = successOf(goalOf(problem));
  // More effort can only find more captures, so the cheapest that finds one has proved it.
  const efforts: readonly Effort[] = success === 'captures' ? EFFORTS : ['deep'];
  return problem.answers.every((answer) => {
    const next = questionAfter(problem, answer);
    if (!next) return true;
    return [PASS, ...legalMoves(next.position, next.toPlay)].every((reply) =>
      efforts.some((effort) => readMove(next, reply, effort).verdict === success),
    );
  });
}

/** Whether the reader at its deepest agrees on both sides' verdicts, and finds the same answers on the whole board. */
export function holdsAtDepth(problem: SearchProblem): boolean {
  const [{ answers }, goal] = [problem, goalOf(problem)];
  return (
    isUnsettled(problem, 'deep') &&
    answers.every((answer) => readMove(problem, answer, 'deep').verdict === successOf(goal)) &&
    workingMoves(problem, 'deep').every((move) => answers.includes(move))
  );
}

/** What the reader makes of a problem's stones today, or null if it no longer poses or solves it. */
export function solvedAgain(problem: SearchProblem): SearchProblem | null {
  if (isLifeQuestion(problem)) return solvedLife(problem);
  const solution = solve(problem);
  return solution.verdict === successOf(goalOf(problem)) ? poseProblem(problem, solution) : null;
}

/** The proof that a capture or an escape fails, or null if it passes them all. The cheapest comes first. */
async function failedProof(problem: SearchProblem, referee: Referee): Promise<string | null> {
  if (!(await referee.confirms(problem))) return 'disputed by GNU Go';
  if (!holdsAtDepth(problem)) return 'different at deep effort';
  if (!othersFailPlainly(problem)) return 'another move may work';
  return holdsAgainstEveryReply(problem) ? null : 'broken by a reply';
}

/** A digest of each reader's source. A proof is repeated only when that changes. */
export interface Versions {
  readonly capture: string;
  readonly life: string;
}

/** Solves and proves problems, each once for each version of its reader. */
export class Prover {
  readonly #journal: Journal;
  readonly #versions: Versions;
  readonly #referees: Record<keyof Versions, Referee>;

  constructor(gnugo: string, journal: Journal, versions: Versions) {
    this.#journal = journal;
    this.#versions = versions;
    this.#referees = { capture: new Referee(gnugo), life: new Referee(gnugo, false) };
  }

  /** The problem with today's answers, line, name and level, or else the reason why it will not do. */
  async prove(stored: SearchProblem): Promise<SearchProblem | string> {
    const kind = isLifeQuestion(stored) ? 'life' : 'capture';
    // A level takes no reading, so a change to the levels repeats no proof.
    const keyOf = (step: string, problem: SearchProblem): string[] => [
      step,
      this.#versions[kind],
      makePackLine({ ...problem, level: 1 }),
    ];
    const blemish = isLifeQuestion(stored) && failedLook(stored);
    if (blemish) return blemish;
    const text = await this.#journal.recall(keyOf('solved', stored), () => {
      const solved = solvedAgain(stored);
      return solved && makePackLine(solved);
    });
    if (text === null) return 'not solved as posed';
    const solved = parsePackLine(text);
    const problem = { ...solved, level: levelOf(solved, solved.line, solved.answers) };
    const doom = ['doomed', this.#versions.life, problem.id];
    if (problem.goal === 'escape' && (await this.#journal.recall(doom, () => endsInDeadGroup(problem))))
      return 'the group dies anyway';
    const referee = this.#referees[kind];
    const failure = await this.#journal.recall(keyOf('proof', problem), () =>
      isLifeQuestion(problem)
        ? failedLifeProof(problem, referee)
        : (flawOf(problem) ?? failedProof(problem, referee)),
    );
    return failure ?? problem;
  }

  close(): void {
    for (const referee of Object.values(this.#referees)) referee.close();
  }
}

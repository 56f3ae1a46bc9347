import { makeVertex } from '../../board/point.ts';
import type { FaultData } from '../../fault.ts';
import { chooseQuestion } from '../../reader/choose.ts';
import { aimOf, isLifeQuestion } from '../../reader/life/question.ts';
import type { Question } from '../../reader/question.ts';
import { recordMessage } from '../../record/message.ts';
import { makeSgf } from '../../record/sgf.ts';
import type { GameNode } from '../../record/tree.ts';
import { breathlessStones, poseProblem } from '../assess.ts';
import { problemId } from '../id.ts';
import { treeLines, type TreeLine } from '../key.ts';
import type { FileProblem, Level, NewProblem, Problem, ProblemCategory } from '../problem.ts';
import type { Dispute } from './agreement.ts';
import { fileProblem } from './copies.ts';
import { guessQuestion, type Guessed } from './guess.ts';
import { goalAsked, subjectOf } from './life.ts';
import { hearMarked } from './marked.ts';
import { statedEnclosure } from './question.ts';
import { setupsOf, type Setup } from './setups.ts';
import { markedTargets } from './target.ts';

/** A group that the reader cannot read out, even with the answer in hand, is at least this hard for a person. */
const UNREAD_LEVEL: Level = 4;

function markedQuestion(setup: Setup, lines: readonly TreeLine[]): Question {
  const targets = markedTargets(
    setup,
    lines.filter((line) => line.right),
  );
  return { position: setup.position, toPlay: setup.toPlay, targets };
}

/** A problem as its file gives it, with nothing read. Its id stays, whatever question the reader finds later. */
export function uncheckedProblem(setup: Setup): FileProblem {
  const { position, toPlay, key } = setup;
  const question = markedQuestion(setup, treeLines(key, toPlay));
  const id = problemId({ ...question, enclosure: statedEnclosure(position, key) });
  return { ...fileProblem(position, toPlay, key), id };
}

/** Whether the file says enough of a problem with no answer for the reader to look for one. */
export const isAsked = (setup: Setup): boolean =>
  setup.marked.length > 0 || goalAsked(setup.key) !== undefined;

/** The first move of each kind that is in dispute, since the later ones mostly follow from it. */
function wordDisputes({ position }: Question, disputes: readonly Dispute[]): FaultData[] {
  return (['problem.keyFails', 'problem.keyRejects'] as const).flatMap((code) => {
    const found = disputes.find(({ right }) => right === (code === 'problem.keyFails'));
    const point = found?.moves.map((move) => makeVertex(position, move)).join(' ');
    return point ? recordMessage(code, { point }) : [];
  });
}

/** A diagram with no lines, whose question says "to kill" or "to live". */
function answerAsked({ position, toPlay, key }: Setup): Guessed | null {
  const goal = goalAsked(key);
  const answer = goal && chooseQuestion(position, toPlay, { goal });
  if (!answer?.solution.moves.length) return null;
  const { question, solution } = answer;
  return { question, hearing: { state: 'agrees', problem: poseProblem(question, solution) } };
}

function hear(setup: Setup): (Guessed & { readonly isStated: boolean }) | null {
  if (breathlessStones(setup.position).length > 0) return null;
  const lines = treeLines(setup.key, setup.toPlay);
  const chains = markedQuestion(setup, lines);
  const marked = chains.targets.length > 0 ? hearMarked(setup, lines, chains) : null;
  // A triangle on stones that are in no danger only points something out.
  if (marked && (marked.hearing.state !== 'idle' || setup.key.properties.MA))
    return { ...marked, isStated: true };
  const guessed = lines.some(({ right }) => right)
    ? guessQuestion(setup, lines)
    : lines.length === 0
      ? answerAsked(setup)
      : null;
  return guessed && { ...guessed, isStated: false };
}

/** What a problem is about, as far as that shows with no proof: by the group that its answer is played in, or the author's words. */
function categoryIn({ key, toPlay }: Setup, heard: Guessed | null): ProblemCategory | null {
  const right = treeLines(key, toPlay).filter((line) => line.right);
  const enclosure = heard?.group?.isOpen === false ? heard.group.enclosure : null;
  if (right.length > 0 && enclosure?.area.includes(right[0].moves[0]))
    return enclosure.isRace ? 'semeai' : 'life-and-death';
  return subjectOf(key, right) === 'life' ? 'life-and-death' : null;
}

/** The reader judges a problem only if it has a question that bears out the author's tree, right lines and wrong. */
export function checkedProblem(setup: Setup): Problem {
  const heard = hear(setup);
  const filed = { ...uncheckedProblem(setup), category: categoryIn(setup, heard) };
  if (!heard) return filed;
  const { question, hearing, isStated } = heard;
  if (hearing.state === 'agrees') return { ...hearing.problem, id: filed.id, key: makeSgf([setup.key]) };
  if (hearing.state !== 'disagrees')
    return hearing.state === 'unknown' && filed.level < UNREAD_LEVEL
      ? { ...filed, level: UNREAD_LEVEL }
      : filed;
  const goal = isLifeQuestion(question) && aimOf(question) === 'capture' ? 'kill' : aimOf(question);
  const messages = wordDisputes(question, hearing.disputes);
  return { ...filed, disagreement: { targets: question.targets, goal, isStated, messages } };
}

/** What an import reports of a problem that has been checked. A disagreement over a mere guess is no news. */
export function warningsOf(problem: Problem): readonly FaultData[] {
  if (problem.judge === 'file' && problem.disagreement?.isStated) return problem.disagreement.messages;
  return problem.answers.length > 0 ? [] : [recordMessage('problem.noAnswer')];
}

/** Reads and checks each problem of a record that `isProblem`. */
export const problemsFromRecord = (root: GameNode): NewProblem[] =>
  setupsOf(root).map((setup) => ({ ...checkedProblem(setup), title: setup.title }));

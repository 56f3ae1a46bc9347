import { Command, Option } from 'commander';
import { makeColour } from '../../core/board/colour.ts';
import { makeVertex, type Point } from '../../core/board/point.ts';
import { Fault } from '../../core/fault.ts';
import type { AnsweredQuestion } from '../../core/reader/candidates.ts';
import { LIFE_GOALS } from '../../core/reader/life/question.ts';
import { GOALS, type Effort, type ReaderName } from '../../core/reader/question.ts';
import { solveByPaper } from '../../core/reader/solve.ts';
import { answerRecord, askRecord, type AskOptions, type TooOpen } from '../../core/problem/ask.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { globalOptions, print, printJson, wholeNumber } from './context.ts';
import { effortOption, readerOption } from './reader-options.ts';
import { eachRecord } from './each-record.ts';
import { aimOfAnswer, describeSolution, describeQuestion } from './solve-text.ts';

interface Flags {
  readonly move?: number;
  readonly target?: readonly string[];
  readonly goal?: AskOptions['goal'];
  readonly effort: Effort;
  readonly reader: ReaderName;
}

function answerOf(root: GameNode, { move, target, goal, effort, reader }: Flags): AnsweredQuestion | TooOpen {
  const request = { move, targets: target, goal };
  if (reader !== 'paper') return answerRecord(root, request, effort);
  if (goal === 'kill' || goal === 'live')
    throw new Fault('paper-goal', `The paper's reader reads only captures, so it has no goal "${goal}".`);
  const question = askRecord(root, request);
  return { question, solution: solveByPaper(question) };
}

function show(root: GameNode, game: number, flags: Flags, json: boolean): void {
  const start = performance.now();
  const answer = answerOf(root, flags);
  const ms = Number((performance.now() - start).toFixed(2));
  if (!json) return print(`Position ${game}: ${describeQuestion(answer)}\n${describeSolution(answer)}\n`);
  const { question, solution } = answer;
  const vertices = (points: readonly Point[] = []): string[] =>
    points.map((point) => makeVertex(question.position, point));
  const verdict = solution?.verdict ?? 'unknown';
  printJson({
    game,
    goal: aimOfAnswer(answer),
    toPlay: makeColour(question.toPlay),
    targets: vertices(question.targets),
    question: describeQuestion(answer),
    verdict,
    status: solution && 'status' in solution ? solution.status : null,
    reason: verdict !== 'unknown' ? null : solution ? 'budget' : 'open',
    moves: vertices(solution?.moves),
    line: vertices(solution?.line),
    category: solution?.category ?? null,
    tags: solution?.tags ?? [],
    nodes: solution?.nodes ?? 0,
    ms,
  });
}

export const command = (): Command =>
  new Command('solve')
    .description(
      'read each position in a file: whether a chain is captured or a group lives, how, and by which moves',
    )
    .argument('<file>', 'problems or games: an SGF, GIB, NGF or UGF file, or a zip of them')
    .option(
      '--move <n>',
      "after this many moves, rather than at a problem's setup or a game's end",
      wholeNumber(),
    )
    .option(
      '--target <stones>',
      'a stone of each target chain, such as D4 or D4,F4 (default: the marked stones, else what is most at stake)',
      (text, earlier: readonly string[] = []) => [...earlier, ...text.trim().split(/[\s,]+/)],
    )
    .addOption(
      new Option('--goal <goal>', 'capture or escape with a chain, or kill or live with a group').choices([
        ...GOALS,
        ...LIFE_GOALS,
      ]),
    )
    .addOption(readerOption())
    .addOption(effortOption())
    .action((file: string, flags: Flags, self: Command) =>
      eachRecord(file, (root, game) => show(root, game, flags, globalOptions(self).json ?? false)),
    );

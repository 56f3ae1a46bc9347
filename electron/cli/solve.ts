import { Command, Option } from 'commander';
import { makeColour } from '../../core/board/colour.ts';
import { makeVertex, type Point } from '../../core/board/point.ts';
import { GOALS, goalOf, type Effort, type Goal, type ReaderName } from '../../core/reader/question.ts';
import { solve, solveByPaper } from '../../core/reader/solve.ts';
import { askRecord } from '../../core/problem/ask.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { globalOptions, print, printJson, wholeNumber } from './context.ts';
import { effortOption, readerOption } from './reader-options.ts';
import { eachRecord } from './each-record.ts';
import { describeSolution, describeTask } from './solve-text.ts';

interface Flags {
  readonly move?: number;
  readonly target?: readonly string[];
  readonly goal?: Goal;
  readonly effort: Effort;
  readonly reader: ReaderName;
}

function show(root: GameNode, game: number, flags: Flags, json: boolean): void {
  const question = askRecord(root, { move: flags.move, targets: flags.target, goal: flags.goal });
  const start = performance.now();
  const solution = flags.reader === 'paper' ? solveByPaper(question) : solve(question, flags.effort);
  const ms = Number((performance.now() - start).toFixed(2));
  if (!json)
    return print(`Position ${game}: ${describeTask(question)}\n${describeSolution(question, solution)}\n`);
  const vertices = (points: readonly Point[]): string[] =>
    points.map((point) => makeVertex(question.position, point));
  printJson({
    game,
    goal: goalOf(question),
    toPlay: makeColour(question.toPlay),
    targets: vertices(question.targets),
    ...solution,
    moves: vertices(solution.moves),
    line: vertices(solution.line),
    ms,
  });
}

export const command = (): Command =>
  new Command('solve')
    .description('read each position in a file: whether the target is captured, how, and by which moves')
    .argument('<file>', 'problems or games: an SGF, GIB, NGF or UGF file, or a zip of them')
    .option(
      '--move <n>',
      "after this many moves, rather than at a problem's setup or a game's end",
      wholeNumber(),
    )
    .option(
      '--target <stones>',
      'a stone of each target chain, such as D4 or D4,F4 (default: the marked stones, else the likeliest chain)',
      (text, earlier: readonly string[] = []) => [...earlier, ...text.trim().split(/[\s,]+/)],
    )
    .addOption(
      new Option('--goal <goal>', "who moves first: the attacker, or the target's owner").choices(GOALS),
    )
    .addOption(readerOption())
    .addOption(effortOption())
    .action((file: string, flags: Flags, self: Command) =>
      eachRecord(file, (root, game) => show(root, game, flags, globalOptions(self).json ?? false)),
    );

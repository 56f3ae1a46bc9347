import { Command, Option } from 'commander';
import { makeDiagram } from '../../core/board/diagram.ts';
import {
  PROBLEM_CATEGORIES,
  PROBLEM_GOALS,
  targetStones,
  type ProblemCategory,
  type ProblemGoal,
} from '../../core/problem/problem.ts';
import { makeListing } from '../../core/problem/listing.ts';
import { GroupMiner } from '../../core/miner/life/miner.ts';
import { Miner, type Find } from '../../core/miner/miner.ts';
import { globalOptions, plain, print, printJson } from './context.ts';
import { eachRecord } from './each-record.ts';
import { describeQuestion } from './solve-text.ts';

interface Flags {
  readonly category?: ProblemCategory;
  readonly goal?: ProblemGoal;
  readonly diagrams?: boolean;
}

function describe(file: string, game: number, { problem, move }: Find, flags: Flags): string {
  const { category, level, answers } = makeListing(problem);
  const task = `${describeQuestion({ question: problem })}: ${category}, level ${level}, answer ${answers.join(' or ')}`;
  const text = `${plain(file)}, game ${game}, move ${move}: ${task}`;
  if (!flags.diagrams) return text;
  return `${text}\n${makeDiagram(problem.position, { marked: targetStones(problem), coordinates: true })}\n`;
}

async function run(files: readonly string[], flags: Flags, json: boolean): Promise<void> {
  const isOpen = (goal: ProblemGoal, category: ProblemCategory): boolean =>
    goal === (flags.goal ?? goal) && category === (flags.category ?? category);
  const miners = [
    new Miner({ isOpen, accepts: ({ goal, category }) => isOpen(goal, category) }),
    new GroupMiner(isOpen),
  ];
  const count = { games: 0, problems: 0 };
  for (const file of files) {
    await eachRecord(file, (root, game) => {
      count.games++;
      const finds = miners.flatMap((miner) => [...miner.mine(root)]);
      for (const find of finds.sort((a, b) => a.move - b.move)) {
        count.problems++;
        if (json) printJson({ ...makeListing(find.problem), file, game, move: find.move });
        else print(describe(file, game, find, flags));
      }
    });
  }
  if (!json) print(`Games read: ${count.games}. Problems found: ${count.problems}.`);
}

export const command = (): Command =>
  new Command('mine')
    .description(
      'find problems of capture and of life and death in games, cleared of the stones that play no part',
    )
    .argument('<files...>', 'SGF, GIB, NGF or UGF files, or zips or folders of them')
    .addOption(new Option('--category <category>', 'only of this category').choices(PROBLEM_CATEGORIES))
    .addOption(new Option('--goal <goal>', 'only with this goal').choices(PROBLEM_GOALS))
    .option('--diagrams', 'draw each problem')
    .action((files: string[], flags: Flags, self: Command) =>
      run(files, flags, globalOptions(self).json ?? false),
    );

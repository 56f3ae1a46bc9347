import { Command } from 'commander';
import { BLACK } from '../../core/board/colour.ts';
import { makeVertex, type Point, type Size } from '../../core/board/point.ts';
import { CAUSE_OF, type Finding, type GameScan, type Kind } from '../../core/findings/finding.ts';
import { sizeOf } from '../../core/record/replay.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { globalOptions, plain, print, printJson, some } from './context.ts';
import { eachRecord } from './each-record.ts';
import { katagoOptions, withKataGo, type KataGoFlags } from './with-katago.ts';

/** What the move did, where the reader proved it. */
const DEEDS: Readonly<Record<Kind, (stones: string) => string>> = {
  groupDied: (stones) => `failed to make life for ${stones}`,
  leftToDie: (stones) => `left ${stones} to die`,
  stonesLost: (stones) => `left ${stones} to be captured`,
  cutAllowed: (stones) => `let ${stones} be cut off`,
  selfAtari: (stones) => `took a liberty or an eye from ${stones}`,
  killMissed: (stones) => `missed the kill of ${stones}`,
  raceLost: (stones) => `lost the capturing race over ${stones}`,
  captureMissed: (stones) => `missed the capture of ${stones}`,
  doubleAtariMissed: (stones) => `missed a double atari on ${stones}`,
  vainLadder: (stones) => `ran with ${stones} in a ladder that works`,
  brokenLadder: (stones) => `chased ${stones} in a ladder that fails`,
  pointsLost: () => 'lost points',
};

/** An estimate claims less. */
function deedOf({ kind, proved }: Finding, stones: string): string {
  if (proved || kind === 'pointsLost') return DEEDS[kind](stones);
  return CAUSE_OF[kind] === 'weakGroups' ? `left ${stones} in danger` : `may have let ${stones} get away`;
}

function describe(size: Size, finding: Finding): string {
  const { move, colour, played, answers, stones, stake, proved } = finding;
  const where = stones.length > 0 ? `${some(stones.length, 'stone')} at ${makeVertex(size, stones[0])}` : '';
  const deed = `${colour === BLACK ? 'Black' : 'White'} ${makeVertex(size, played)} ${deedOf(finding, where)}`;
  const better = answers.length > 0 ? ` Better: ${makeVertex(size, answers[0])}.` : '';
  const basis = proved ? 'proved' : finding.network ? "KataGo's judgement" : 'an estimate';
  return `  Move ${move}: ${deed}, about ${some(stake, 'point')} (${basis}).${better}`;
}

function listing(game: number, size: Size, finding: Finding): object {
  const { move, colour, played, answers, stake, kind, proved, stones, line } = finding;
  const vertices = (points: readonly Point[]): string[] => points.map((point) => makeVertex(size, point));
  return {
    game,
    move,
    colour: colour === BLACK ? 'B' : 'W',
    played: makeVertex(size, played),
    answers: vertices(answers),
    stake,
    kind,
    proved,
    cause: CAUSE_OF[kind],
    stones: vertices(stones),
    line: vertices(line),
  };
}

function report(root: GameNode, game: number, { findings }: GameScan, json: boolean): void {
  const size = sizeOf(root);
  const inOrder = findings.toSorted((a, b) => a.move - b.move);
  if (json) return inOrder.forEach((finding) => printJson(listing(game, size, finding)));
  const [black, white] = [root.properties.PB?.[0] || 'Black', root.properties.PW?.[0] || 'White'];
  const found = findings.length > 0 ? some(findings.length, 'mistake') : 'no lost fight found';
  print(plain(`Game ${game}, ${black} against ${white}: ${found}`));
  for (const finding of inOrder) print(describe(size, finding));
}

async function run(file: string, flags: KataGoFlags, json: boolean): Promise<void> {
  await withKataGo(flags, (scan) =>
    eachRecord(file, async (root, game) => {
      const found = await scan(root);
      if (found) report(root, game, found, json);
    }),
  );
}

export const command = (): Command =>
  katagoOptions()
    .reduce((review, option) => review.addOption(option), new Command('review'))
    .description('find the fights that were thrown away in each game')
    .argument('<file>', 'an SGF, GIB, NGF or UGF file, or a zip or a folder of them')
    .action((file: string, flags: KataGoFlags, self: Command) =>
      run(file, flags, globalOptions(self).json ?? false),
    );

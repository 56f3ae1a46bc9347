import { spawn } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { PASS, type Point } from '../../core/board/point.ts';
import { makeRequest } from '../../core/katago/protocol.ts';
import { stopsIfTaken, type Stop } from '../../core/katago/query.ts';
import { Line } from '../../core/record/line.ts';
import { mainLine, sizeOf } from '../../core/record/replay.ts';
import { parseSgf } from '../../core/record/sgf.ts';
import { readLabels, type View } from './labels.ts';

// Writes down what KataGo's network sees, without a search, in every position of some games. It resumes after a stop.
// Usage, from the project's root: npx tsx build/findings/label.ts GAMES.sgf LABELS.jsonl KATAGO NETWORK

interface Reply {
  readonly rootInfo: { readonly scoreLead: number };
  readonly ownership: readonly number[];
  /** One chance for each point, and then the pass's. */
  readonly policy: readonly number[];
}

const [gamesFile, labelsFile, program, network] = process.argv.slice(2);

function viewOf({ rootInfo, ownership, policy }: Reply, played: Point): View {
  const chanceOf = (point: Point): number =>
    Number((policy[point === PASS ? ownership.length : point] ?? 0).toFixed(3));
  const favourite = policy.indexOf(Math.max(...policy));
  const best = favourite === ownership.length ? PASS : favourite;
  return {
    lead: Number(rootInfo.scoreLead.toFixed(1)),
    ownership: ownership.map((owner) => Math.round(100 * owner)),
    best: [best],
    chances: { best: chanceOf(best), played: chanceOf(played) },
  };
}

/** KataGo is fastest with no more board than is used, so each size has a run of its own. */
async function label(side: number, games: readonly { game: number; stops: Stop[] }[]): Promise<void> {
  const settings = {
    reportAnalysisWinratesAs: 'BLACK',
    numAnalysisThreads: 1,
    numSearchThreadsPerAnalysisThread: 1,
    numEigenThreadsPerModel: 1,
    nnMaxBatchSize: 1,
    nnCacheSizePowerOfTwo: 10,
    maxBoardXSizeForNNBuffer: side,
    maxBoardYSizeForNNBuffer: side,
  };
  const config = `${labelsFile}.cfg`;
  writeFileSync(
    config,
    Object.entries(settings)
      .map(([name, value]) => `${name} = ${value}\n`)
      .join(''),
  );
  const katago = spawn(program, ['analysis', '-config', config, '-model', network], {
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const replies = createInterface({ input: katago.stdout })[Symbol.asyncIterator]();
  for (const { game, stops } of games) {
    const views: View[] = [];
    for (const { key, query, next } of stops) {
      katago.stdin.write(`${JSON.stringify({ id: key, ...makeRequest(query, 1), includePolicy: true })}\n`);
      views.push(viewOf(JSON.parse(String((await replies.next()).value)) as Reply, next?.point ?? PASS));
    }
    appendFileSync(labelsFile, `${JSON.stringify({ game, views })}\n`);
    console.log(`game ${game}: ${views.length} positions`);
  }
  katago.stdin.end();
}

appendFileSync(labelsFile, '');
const done = readLabels(labelsFile);
const games = parseSgf(readFileSync(gamesFile, 'utf8'))
  .records.map((root, i) => ({
    game: i + 1,
    side: Math.max(sizeOf(root).width, sizeOf(root).height),
    stops: done.has(i + 1) ? [] : stopsIfTaken(new Line(mainLine(root))),
  }))
  .filter(({ stops }) => stops.length > 0);
for (const side of [...new Set(games.map((each) => each.side))].sort((a, b) => a - b))
  await label(
    side,
    games.filter((each) => each.side === side),
  );

// The paper's experiment with both readers; then strength and speed beside GNU Go, by the shared tools.
// Name efforts to measure only those: `npm run bench reader quick`.
import { execFileSync } from 'node:child_process';
import { makeVertex } from '../../core/board/point.ts';
import { readPaper } from '../../core/reader/paper.ts';
import { EFFORTS, type Question } from '../../core/reader/question.ts';
import { readWithin, type Reading } from '../../core/reader/reader.ts';
import { CAPTURE_LIMITS } from '../../core/reader/search/horizon.ts';
import { experimentProblems } from '../../db/pack/index.ts';
import { CLI_FILE } from '../support/command.ts';
import { gnugo, hasShared, shared } from '../support/shared.ts';

const WARM_UP_ROUNDS = 20;
const DUELS = 3;

/** `read` would remember its answers from the warm-up. */
const read = (question: Question) => readWithin(question, CAPTURE_LIMITS.normal);

function repeatThePaper() {
  const problems = experimentProblems();
  for (let round = 0; round < WARM_UP_ROUNDS; round++) for (const problem of problems) read(problem);
  const rows = problems.map((problem) => {
    const cells = (name: string, reader: (question: Question) => Reading) => {
      const start = performance.now();
      const { verdict, move, nodes } = reader(problem);
      const ms = Number((performance.now() - start).toFixed(2));
      const answer = move === null ? verdict : makeVertex(problem.position, move);
      const result = move !== null && problem.answers.includes(move) ? 'right' : `wrong: ${answer}`;
      return { [name]: result, [`${name} nodes`]: nodes, [`${name} ms`]: ms };
    };
    return { category: problem.category, ...cells('paper', readPaper), ...cells('full', read) };
  });
  console.table(rows);
}

function measure(tool: string, effort: string, data: string) {
  const engine = `"${process.execPath}" "${CLI_FILE}" gtp --effort ${effort}`;
  const args = [shared('tools', `${tool}.mjs`), '--engine', engine, shared('reading', `${data}.jsonl`)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }).trim().split('\n').at(-1)!);
}

function strength(effort: string) {
  const suite = measure('reading-suite', effort, 'gnugo-suite');
  const isDeep = effort === 'deep';
  const duels = Array.from({ length: isDeep ? 1 : DUELS }, () => measure('duel', effort, 'game-chains'));
  const ratios = duels.map((duel) => duel.engine.totalMs / duel.gnugo.totalMs).sort((a, b) => a - b);
  const replies = isDeep ? null : measure('every-reply', effort, 'game-chains');
  const [duel] = duels;
  return {
    suite: `${suite.engine.right} of ${suite.cases} (GNU Go ${suite.gnugo.right})`,
    'suite unknown': suite.engine.unknown,
    disputes: `${duel.disputesWon} to ${duel.disputesLost}`,
    captures: duel.captures,
    'not carried out': duel.capturesNotDelivered,
    unknown: duel.unknown,
    broken: replies?.broken,
    unsure: replies?.unsure,
    'time / GNU Go': Number(ratios[ratios.length >> 1].toFixed(1)),
  };
}

repeatThePaper();
const efforts = process.argv.length > 2 ? process.argv.slice(2) : EFFORTS;
if (hasShared && gnugo)
  console.table(Object.fromEntries(efforts.map((effort) => [effort, strength(effort)])));
else console.log('Strength and speed are skipped: they need ../shared and GNU Go.');

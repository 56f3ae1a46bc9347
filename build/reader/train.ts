// One more round of training for the reader's move models, on its own searches of positions from games:
//   npx tsx build/reader/train.ts GAMES [POSITIONS] [SEED] && npm run format
import { writeFileSync } from 'node:fs';
import { allChains } from '../../core/board/chain.ts';
import { opposite } from '../../core/board/colour.ts';
import { CAPTURE_LIMITS, SAFE_LIBERTIES } from '../../core/reader/search/horizon.ts';
import { CHOICE, DEFENCE, HOPE } from '../../core/reader/capture/tuning.ts';
import { pick, seededRandom } from '../../core/random.ts';
import { mainMoves, positionAt } from '../../core/record/replay.ts';
import { readPath } from '../../electron/backend/files/read.ts';
import { fit } from './fit.ts';
import { SampleCollector } from './harvest.ts';

/** As far as `deep` sees, to find hard captures, but without the nodes that its few longest searches take. */
const TRAINING_LIMITS = { allowance: CAPTURE_LIMITS.deep.allowance, nodes: 50_000 };

const [path, positions = '2000', seed = '1'] = process.argv.slice(2);
const games = path ? readPath(path).records : [];
if (games.length === 0) throw new Error('Name a file, folder or zip that holds games.');
const random = seededRandom(Number(seed));
const harvest = new SampleCollector(random);

for (let i = 0; i < Number(positions); i++) {
  const game = pick(games, random);
  const { position } = positionAt(game, Math.floor(mainMoves(game).length * random()));
  const chains = allChains(position);
  if (chains.some(({ liberties }) => liberties.length === 0)) continue;
  for (const { colour, stones, liberties } of chains) {
    if (liberties.length === 1 || liberties.length >= SAFE_LIBERTIES) continue;
    harvest.add({ position, toPlay: opposite(colour), targets: [stones[0]] }, TRAINING_LIMITS);
  }
}

fit(harvest.attacks, harvest.defences, random);
const weights = { choice: [...CHOICE], hope: [...HOPE], defence: [...DEFENCE] };
writeFileSync(new URL('../../core/reader/capture/weights.json', import.meta.url), JSON.stringify(weights));
console.log(`Fitted to ${harvest.attacks.length} attacks and ${harvest.defences.length} defences.`);

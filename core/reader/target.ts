import { allChains, type Chain } from '../board/chain.ts';
import { opposite, type Colour } from '../board/colour.ts';
import { neighbours, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { captureLine } from './line.ts';
import type { Category, Question } from './question.ts';
import { read, SAFE_LIBERTIES } from './reader.ts';
import { stepsOf } from './steps.ts';
import { nameLine } from './technique.ts';

/** What makes a chain the one that a position is about, in stones' worth. */
const WEIGHTS = {
  /** Whoever moves first decides its fate. Nothing else comes close. */
  unsettled: 100,
  captured: 50,
  ko: 40,
  /** Nobody sets a problem on stones in atari while there is anything to read. */
  needsReading: 20,
  /** For each of the attacker's stones that touches it: a composer draws those for a reason. */
  pressure: 0.5,
} as const;

/** A tesuji is likelier to be the lesson than a plain atari that happens to work elsewhere. */
const TECHNIQUE_WEIGHTS: Readonly<Record<Category, number>> = {
  basic: 0,
  shicho: 4,
  geta: 4,
  'oi-otoshi': 6,
  'utte-gaeshi': 8,
};

/** Lines are drawn up for only so many of the likeliest, which keeps a crowded game quick. */
const SHORTLIST = 6;

interface Candidate {
  readonly attack: Question;
  readonly isCaptured: boolean;
  readonly weight: number;
}

function weigh(position: Position, chains: readonly Chain[]): Candidate {
  const { colour, liberties, stones } = chains[0];
  const targets = chains.map((chain) => chain.stones[0]);
  const attack = { position, toPlay: opposite(colour), targets };
  const { verdict } = read(attack);
  const isCaptured = verdict === 'captures';
  if (!isCaptured) {
    const weight =
      (verdict === 'ko' ? WEIGHTS.ko : 0) - liberties.length + stones.length / position.cells.length;
    return { attack, isCaptured, weight };
  }
  const isUnsettled = read({ position, toPlay: colour, targets }).verdict !== 'captures';
  const pressing = new Set(
    stones.flatMap((stone) => neighbours(position, stone)).filter((next) => position.cells[next] === -colour),
  );
  const weight =
    (isUnsettled ? WEIGHTS.unsettled : WEIGHTS.captured) +
    (liberties.length > 1 ? WEIGHTS.needsReading : 0) +
    pressing.size * WEIGHTS.pressure +
    stones.length;
  return { attack, isCaptured, weight };
}

function withTechnique({ attack, isCaptured, weight }: Candidate): number {
  if (!isCaptured) return weight;
  const line = captureLine(attack);
  const taken = stepsOf(attack, line).at(-1)?.captured.length ?? 0;
  return weight + TECHNIQUE_WEIGHTS[nameLine(attack, line).category] + taken / attack.position.cells.length;
}

/** The pairs of chains that one move would put in atari together. */
export const doubleAtaris = (chains: readonly Chain[]): Chain[][] =>
  chains
    .filter((chain) => chain.liberties.length === 2)
    .flatMap((one, i, short) =>
      short
        .slice(i + 1)
        .filter((other) => other.liberties.some((liberty) => one.liberties.includes(liberty)))
        .map((other) => [one, other]),
    );

/**
 * The stones of this colour that a position with no marks is most likely about: one stone of a chain, or of
 * each of two chains in a double atari. Empty if the colour has no stones.
 */
export function likeliestTargets(position: Position, colour: Colour): readonly Point[] {
  const chains = allChains(position).filter((chain) => chain.colour === colour);
  const short = chains.filter((chain) => chain.liberties.length < SAFE_LIBERTIES);
  const singles = (short.length > 0 ? short : chains).map((chain) => weigh(position, [chain]));
  const safe = short.filter((_, i) => !singles[i].isCaptured);
  const pairs = doubleAtaris(safe).map((pair) => weigh(position, pair));
  const shortlist = [...singles, ...pairs.filter((pair) => pair.isCaptured)]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, SHORTLIST);
  if (!shortlist.at(1)?.isCaptured) return shortlist.at(0)?.attack.targets ?? [];
  const weights = shortlist.map(withTechnique);
  return shortlist[weights.indexOf(Math.max(...weights))].attack.targets;
}

import { distance, type Point, type Size } from '../board/point.ts';
import type { FoundProblem } from './finding.ts';

/** What looks like a mistake, before the costly reading that proves it. */
export interface Suspect {
  readonly stake: number;
  /** The turns between which its stones were in play. */
  readonly first: number;
  readonly last: number;
  readonly stones: readonly Point[];
  /** The other stones whose life or death goes with them. */
  readonly stonesBeyond: readonly Point[];
  readonly prove: () => FoundProblem | null;
}

/** Stones this near each other, in play within this many moves of each other, are in one fight. */
const FIGHT_STEPS = 2;
const FIGHT_MOVES = 12;
/** A game has no more marks than this, and no more suspects than this are read in earnest. */
const MOST_FINDINGS = 6;
const MOST_PROOFS = 12;

const hangsOn = (a: Suspect, b: Suspect): boolean => a.stones.some((stone) => b.stonesBeyond.includes(stone));

/** The same stones are one fight however long it lasts, and so are stones that touch, and the two sides of a race. */
function isOneFight(size: Size, a: Suspect, b: Suspect): boolean {
  const isAtOnce = a.first <= b.last + FIGHT_MOVES && b.first <= a.last + FIGHT_MOVES;
  if (isAtOnce && (hangsOn(a, b) || hangsOn(b, a))) return true;
  const reach = isAtOnce ? FIGHT_STEPS : 1;
  return a.stones.some((stone) => b.stones.some((other) => distance(size, stone, other) <= reach));
}

/** Of two stakes that are about the same, the one in more stones is the surer and the plainer to see. */
const meritOf = ({ stake, stones }: Suspect): number => stake + stones.length;

/** One finding for each fight, and the largest stake first. */
export function markFights(size: Size, suspects: readonly Suspect[]): FoundProblem[] {
  const marked: Suspect[] = [];
  const findings: FoundProblem[] = [];
  let proofs = 0;
  for (const suspect of suspects.toSorted((a, b) => meritOf(b) - meritOf(a))) {
    if (marked.some((other) => isOneFight(size, suspect, other))) continue;
    const finding = suspect.prove();
    if (finding) marked.push(suspect);
    if (finding && findings.every(({ move }) => move !== finding.move)) findings.push(finding);
    if (findings.length === MOST_FINDINGS || ++proofs === MOST_PROOFS) break;
  }
  return findings.sort((a, b) => b.stake - a.stake);
}

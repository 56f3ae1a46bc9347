import { distance, type Point, type Size } from '../../board/point.ts';
import type { FoundProblem } from './finding.ts';

/** What looks like a mistake, before the costly reading that proves it. */
export interface Suspect {
  readonly stake: number;
  /** The turns between which its stones were in play. */
  readonly first: number;
  readonly last: number;
  readonly stones: readonly Point[];
  readonly prove: () => FoundProblem | null;
}

/** Stones this near each other, in play within this many moves of each other, are in one fight. */
const FIGHT_STEPS = 2;
const FIGHT_MOVES = 12;
/** A game has no more marks than this, and no more suspects than this are read in earnest. */
const MOST_FINDINGS = 6;
const MOST_PROOFS = 12;

/** The same stones are one fight however long it lasts, and so are stones that touch. */
function isOneFight(size: Size, a: Suspect, b: Suspect): boolean {
  const isAtOnce = a.first <= b.last + FIGHT_MOVES && b.first <= a.last + FIGHT_MOVES;
  const reach = isAtOnce ? FIGHT_STEPS : 1;
  return a.stones.some((stone) => b.stones.some((other) => distance(size, stone, other) <= reach));
}

/** One finding for each fight, by its largest stake, and the largest first. */
export function markFights(size: Size, suspects: readonly Suspect[]): FoundProblem[] {
  const marked: Suspect[] = [];
  const findings: FoundProblem[] = [];
  let proofs = 0;
  for (const suspect of suspects.toSorted((a, b) => b.stake - a.stake)) {
    if (marked.some((other) => isOneFight(size, suspect, other))) continue;
    const finding = suspect.prove();
    if (finding) marked.push(suspect);
    if (finding && findings.every(({ move }) => move !== finding.move)) findings.push(finding);
    if (findings.length === MOST_FINDINGS || ++proofs === MOST_PROOFS) break;
  }
  return findings;
}

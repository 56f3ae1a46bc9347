import { readFileSync } from 'node:fs';
import type { Appraisal } from '../../core/findings/finding.ts';
import type { Turn } from '../../core/findings/turns.ts';

/** What KataGo's network sees in a position. */
export interface View extends Appraisal {
  /** How likely it would be to play its favourite, and the move that was played next. */
  readonly chances: { readonly best: number; readonly played: number };
}

/** The views of each game, by its number in the collection: one before each move, and one after the last. */
export function readLabels(file: string): Map<number, View[]> {
  const games = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.endsWith(']}'))
    .map((line) => JSON.parse(line) as { game: number; views: View[] });
  return new Map(games.map(({ game, views }) => [game, views]));
}

/** How far the next view is believed after a move that beat the network's expectation, and after its favourite. */
const BELIEVED = { surprise: 0.8, favourite: 0.9 };

/**
 * The game itself is a search of one line. So each view is drawn towards the next, as far as the move between them is
 * one that the network would play, or is better than it expected.
 */
export function withHindsight(views: readonly View[], turns: readonly Turn[]): Appraisal[] {
  const wiser: Appraisal[] = [...views];
  for (let i = turns.length - 1; i >= 0; i--) {
    const [{ lead, ownership, best, chances }, next] = [views[i], wiser[i + 1]];
    const isSurprise = turns[i].colour * (next.lead - lead) > 0;
    const share = isSurprise ? BELIEVED.surprise : (BELIEVED.favourite * chances.played) / chances.best;
    const mix = (now: number, then: number): number => now + share * (then - now);
    wiser[i] = {
      lead: mix(lead, next.lead),
      ownership: ownership.map((owner, point) => mix(owner, next.ownership[point])),
      best,
    };
  }
  return wiser;
}

import { Chase, QUIET_COST } from '../reader/chase.ts';
import { ladderWorks } from '../reader/ladder.ts';
import { CATEGORIES, GOALS, type Category, type Goal, type Question } from '../reader/question.ts';
import type { Draft } from './drafts.ts';
import { isDamezumari, type Sighting } from './sightings.ts';
import { isPrize } from './worth.ts';

/**
 * The ways in which a category's problems differ at heart. In a `plain` one the technique is the first move.
 * A `prepared` one needs an atari or a throw-in first, a `wide` net leaves more room than the classic one,
 * a `double` atari has two targets, and a target that is taken `at once` stands in atari.
 */
export type Form = 'plain' | 'prepared' | 'wide' | 'double' | 'at once';

/** What a caller still has a use for. Saying no early saves most of the reading. */
export interface Demand {
  /** With no form named, whether any form for a single target with room to move is wanted. */
  readonly isOpen: (goal: Goal, category: Category, form?: Form) => boolean;
  readonly accepts: (draft: Draft) => boolean;
}

export const EVERYTHING: Demand = { isOpen: () => true, accepts: () => true };

/** The techniques that only a shortage of liberties allows. */
const DAMEZUMARI: readonly Category[] = ['utte-gaeshi', 'oi-otoshi'];
/** A chase that is over sooner is no ladder. */
const LONG_CHASE = 7;
/** The double atari, the rescue of one target, and the capture of the other. */
const DOUBLE_ATARI_PLIES = 3;

/** Whether ataris take one of the targets only because there are two. */
const isFork = (attack: Question): boolean =>
  new Chase(attack).attacks(0, undefined, DOUBLE_ATARI_PLIES).length === 1 &&
  attack.targets.every((target) => !ladderWorks({ ...attack, targets: [target] }));

/**
 * The categories that a sighting might still be posed in. Nearly every sighting ends here, so this only asks
 * what beats the plain defences, which costs far less than the reader's refusal would.
 */
export function prospects({ attack, target, isAltered }: Sighting, isOpen: Demand['isOpen']): Category[] {
  if (attack.targets.length > 1)
    return isOpen('capture', 'basic', 'double') && isPrize(attack, 'basic') && isFork(attack)
      ? ['basic']
      : [];
  const kinds = CATEGORIES.filter((category) => !isAltered || (category !== 'basic' && category !== 'geta'));
  const wanted = kinds.filter(
    (category) => GOALS.some((goal) => isOpen(goal, category)) && isPrize(attack, category),
  );
  const isCramped =
    wanted.some((category) => DAMEZUMARI.includes(category)) && isDamezumari(attack.position, target);
  const possible = wanted.filter((category) => isCramped || !DAMEZUMARI.includes(category));
  if (possible.length === 0) return [];

  const chase = new Chase(attack);
  const ataris = chase.attacks(0);
  const attacks = ataris.length > 0 || isAltered ? ataris : chase.attacks(target.liberties.length - 1);
  if (attacks.length === 0) return [];
  const isLong = attacks[0].cost % QUIET_COST >= LONG_CHASE;
  return possible.filter((category) => {
    if (category === 'geta') return ataris.length === 0;
    return (
      (attacks.length === 1 || (!isAltered && isOpen('escape', category))) &&
      (isLong || category !== 'shicho')
    );
  });
}

import { chainAt } from '../../../core/board/chain.ts';
import { EMPTY, opposite, type Colour } from '../../../core/board/colour.ts';
import { neighbours, type Point } from '../../../core/board/point.ts';
import { withCells, type Position } from '../../../core/board/position.ts';
import { play } from '../../../core/board/rules.ts';
import { around } from '../../../core/miner/clear.ts';
import { drawFight, fightersOf, type Diagram } from '../../../core/miner/life/diagram.ts';
import { blemishOf, questionsIn, sift } from '../../../core/miner/life/worth.ts';
import { lifeDifficulty } from '../../../core/problem/life-level.ts';
import type { SearchProblem } from '../../../core/problem/problem.ts';
import { pick, shuffled, type Random } from '../../../core/random.ts';
import { Layout } from '../../../core/reader/life/layout.ts';

/** How many diagrams of one series are read, and how many may be too hard to read before it is given up. */
const READINGS = 30;
const MOST_MURKY = 2;
/** A group that is still settled after so many is too far from the line. */
const PATIENCE = 8;
/** How many changes are tried for one that looks right. */
const TRIES = 4;
/** A diagram that is still settled after so many changes is left for the last one that was not. */
const LONGEST_DETOUR = 3;
/** Taking a stone off leaves more to read than adding one, so it is done more often. */
const REMOVING = 0.6;
/** How often a series goes on from a diagram that has less to read than the one before. */
const RELENTING = 0.25;

/** A stone that a player might have added: a hane, a descent or a push, with a friend near and room to breathe. */
function additions({ layout: { position }, group }: Diagram, colour: Colour): Position[] {
  return group.enclosure.area.flatMap((point) => {
    const near = around(position, point).map((next) => position.cells[next]);
    const played = near.includes(colour) && near.includes(opposite(colour)) && play(position, colour, point);
    if (!played || !played.legal || played.captured.length > 0) return [];
    return (chainAt(played.position, point)?.liberties.length ?? 0) > 1 ? [played.position] : [];
  });
}

/** An enemy stone taken back: one inside, or one of the wall, which leaves a liberty more. */
function removals({ layout: { position }, group }: Diagram, colour: Colour): Position[] {
  const own = fightersOf(group, true).filter((stone) => position.cells[stone] === colour);
  const touching = own.flatMap((stone) => neighbours(position, stone));
  const inside = group.enclosure.area;
  // A stone inside is listed twice, since a liberty more seldom changes anything.
  return [...inside, ...new Set([...inside, ...touching])]
    .filter((point) => position.cells[point] === -colour)
    .map((point) => withCells(position, [point], EMPTY));
}

/** What reading a diagram showed. */
interface Reading {
  readonly problems: readonly SearchProblem[];
  /** The side that cannot get its way even by moving first, or else the one whose opponent has too many ways. */
  readonly weaker: Colour | null;
  readonly state: 'settled' | 'unsettled' | 'murky';
}

function readDiagram(diagram: Diagram): Reading {
  const problems: SearchProblem[] = [];
  let weaker: Colour | null = null;
  for (const question of questionsIn(diagram)) {
    const { toPlay } = question;
    const result = sift(question);
    if (typeof result !== 'string') problems.push(result);
    else if (result === 'murky') return { problems, weaker, state: 'murky' };
    else if (result === 'fails') return { problems, weaker: toPlay, state: 'settled' };
    else if (result === 'no need') return { problems, weaker: opposite(toPlay), state: 'settled' };
    else if (result === 'several answers') weaker = weaker === null ? opposite(toPlay) : null;
  }
  return { problems, weaker, state: 'unsettled' };
}

const scopeOf = (diagram: Diagram): number => lifeDifficulty(questionsIn(diagram)[0], []);

/**
 * The problems that a few changes make of a diagram, as a book makes a series. Each change helps the side that is
 * behind, which keeps the group near the line between life and death, and it tends to leave more to read.
 */
export function seriesOf(first: Diagram, random: Random): SearchProblem[] {
  const { isRace } = first.group.enclosure;
  const seen = new Set([first.layout.position.cells.join()]);
  const varied = (diagram: Diagram, colour: Colour): Diagram | null => {
    const changes = (random() < REMOVING ? removals : additions)(diagram, colour);
    for (const position of shuffled(changes, random).slice(0, TRIES)) {
      const stones = fightersOf(diagram.group, isRace).filter((stone: Point) => position.cells[stone] !== EMPTY);
      const next = drawFight(new Layout(position), stones);
      if (next?.group.enclosure.isRace !== isRace || blemishOf(next) !== null) continue;
      const cells = next.layout.position.cells.join();
      if (!seen.has(cells)) return seen.add(cells) && next;
    }
    return null;
  };

  const problems: SearchProblem[] = [];
  let current = { diagram: first, ...readDiagram(first) };
  let base = current;
  problems.push(...current.problems);
  for (let step = 0, detour = 0, murky = 0; step < READINGS && murky < MOST_MURKY; step++) {
    if (step === PATIENCE && base.state !== 'unsettled') break;
    const { colour } = first.group;
    const diagram = varied(current.diagram, current.weaker ?? pick([colour, opposite(colour)], random));
    if (!diagram) continue;
    current = { diagram, ...readDiagram(diagram) };
    problems.push(...current.problems);
    if (current.state === 'murky') murky++;
    const isBetter =
      current.state === 'unsettled' &&
      (base.state !== 'unsettled' || scopeOf(diagram) >= scopeOf(base.diagram) || random() < RELENTING);
    if (isBetter) [base, detour] = [current, 0];
    else if (current.state === 'murky' || (++detour > LONGEST_DETOUR && base.state === 'unsettled'))
      [current, detour] = [base, 0];
  }
  return problems;
}

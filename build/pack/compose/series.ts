import { chainAt } from '../../../core/board/chain.ts';
import { COLOURS, EMPTY, opposite, type Colour } from '../../../core/board/colour.ts';
import { lineOf, neighbours, PASS, type Point } from '../../../core/board/point.ts';
import { withCells, type Position } from '../../../core/board/position.ts';
import { play } from '../../../core/board/rules.ts';
import { drawFight, fightersOf, type LoneGroup } from '../../../core/miner/life/diagram.ts';
import { blemishOf, questionsIn, sift } from '../../../core/miner/life/worth.ts';
import { difficultyOf } from '../../../core/problem/level.ts';
import { lifeDifficulty } from '../../../core/problem/life-level.ts';
import type { SearchProblem } from '../../../core/problem/problem.ts';
import { pick, shuffled, type Random } from '../../../core/random.ts';
import { Layout } from '../../../core/reader/life/layout.ts';
import { resistances } from '../../../core/reader/life/line.ts';
import { LifeReader } from '../../../core/reader/life/reader.ts';

/** How many diagrams of one series are read at first, and how many more for each new lesson that it yields. */
const READINGS = { siege: 14, race: 30 };
const REWARD = 7;
const MOST_READINGS = 90;
/** A series is given up when so many diagrams were too hard to read. */
const MOST_MURKY = 3;
/** How many changes are tried for one that looks right. */
const TRIES = 4;
/** A diagram that is still settled after so many changes is left for the last one that was not. */
const LONGEST_DETOUR = 2;
/** Taking a stone off leaves more to read than adding one. A race mostly turns on a stone more. */
const REMOVING = { siege: 0.7, race: 0.5 };
/** A liberty more seldom changes a group's fate, so it is seldom tried. */
const LOOSENING = 0.15;
/** The moves that a stone is added from: so many threats, or else so many of the likeliest. */
const THREATS = 2;
const LIKELY_MOVES = 5;
/** How often a series goes on from a diagram that has less to read than the one before. */
const RELENTING = 0.25;
/** An answer that the series has had is worth having again with this much more to read. */
const HARDER = 0.15;
/** A series gives its hardest problems and its easiest, so many in all. More would look alike. */
const LONGEST_SERIES = 5;

/** A move that a player might have made: a hane, a descent or a placement. In a settled fight, one that threatens. */
function additions({ diagram, state }: Reading, colour: Colour): Position[] {
  const question = questionsIn(diagram).find(({ toPlay }) => toPlay === colour);
  if (!question) return [];
  const reader = new LifeReader(question, 'quick');
  const threats = state === 'settled' ? resistances(reader, THREATS) : [];
  const moves = threats.length > 0 ? threats : reader.likelyMoves().slice(0, LIKELY_MOVES);
  return moves.flatMap((move) => {
    const played = move !== PASS && play(question.position, colour, move);
    if (!played || !played.legal || played.captured.length > 0) return [];
    return (chainAt(played.position, move)?.liberties.length ?? 0) > 1 ? [played.position] : [];
  });
}

/** An enemy stone taken back: one inside, or one of the wall, which leaves a liberty more. */
function removals({ diagram: { layout, group } }: Reading, colour: Colour, isLoosening: boolean): Position[] {
  const { position } = layout;
  const own = fightersOf(group, true).filter((stone) => position.cells[stone] === colour);
  const touching = own.flatMap((stone) => neighbours(position, stone));
  const inside = group.enclosure.area;
  const wall = touching.filter((point) => isLoosening || lineOf(position, point) === 1);
  return [...new Set([...inside, ...wall])]
    .filter((point) => position.cells[point] === -colour)
    .map((point) => withCells(position, [point], EMPTY));
}

/** A diagram, and what reading it showed. */
interface Reading {
  readonly diagram: LoneGroup;
  /** The side that cannot get its way even by moving first, or else the one whose opponent has too many ways. */
  readonly weaker: Colour | null;
  readonly state: 'settled' | 'unsettled' | 'murky';
}

/** How much a diagram leaves to read, whatever its answer. */
export const scopeOf = (diagram: LoneGroup): number => lifeDifficulty(questionsIn(diagram)[0], []);
const lessonOf = (toPlay: Colour, answer: Point): string => `${toPlay} ${answer}`;

class Series {
  /** The hardest problem with each answer. */
  readonly lessons = new Map<string, { problem: SearchProblem; scope: number }>();
  readonly #seen = new Set<string>();
  readonly #random: Random;
  readonly #leastScope: number;

  constructor(random: Random, leastScope: number) {
    this.#leastScope = leastScope;
    this.#random = random;
  }

  read(diagram: LoneGroup): Reading {
    let weaker: Colour | null = null;
    if (blemishOf(diagram) !== null) return { diagram, weaker, state: 'settled' };
    this.#seen.add(diagram.layout.position.cells.join());
    for (const question of questionsIn(diagram)) {
      const { toPlay } = question;
      const scope = scopeOf(diagram);
      const isNew = (answer: Point): boolean =>
        scope >= (this.lessons.get(lessonOf(toPlay, answer))?.scope ?? -Infinity) + HARDER;
      const result = sift(question, isNew);
      if (typeof result !== 'string')
        this.lessons.set(lessonOf(toPlay, result.line[0]), { problem: result, scope });
      else if (result === 'murky') return { diagram, weaker, state: 'murky' };
      else if (result === 'fails') return { diagram, weaker: toPlay, state: 'settled' };
      else if (result === 'no need') return { diagram, weaker: opposite(toPlay), state: 'settled' };
      else if (result === 'several answers') weaker = weaker === null ? opposite(toPlay) : null;
    }
    return { diagram, weaker, state: 'unsettled' };
  }

  /** A new diagram, one stone different, that is better for the weaker side. */
  vary(reading: Reading): LoneGroup | null {
    const { diagram, weaker } = reading;
    const { isRace } = diagram.group.enclosure;
    const helped = weaker ?? pick(COLOURS, this.#random);
    const isRemoving = this.#random() < REMOVING[isRace ? 'race' : 'siege'];
    const removed = isRemoving ? removals(reading, helped, isRace || this.#random() < LOOSENING) : [];
    const changes = removed.length > 0 ? removed : additions(reading, helped);
    for (const position of shuffled(changes, this.#random).slice(0, TRIES)) {
      const stones = fightersOf(diagram.group, isRace).filter((stone) => position.cells[stone] !== EMPTY);
      const next = drawFight(new Layout(position), stones);
      if (next?.group.enclosure.isRace !== isRace || blemishOf(next) !== null) continue;
      if (scopeOf(next) >= this.#leastScope && !this.#seen.has(next.layout.position.cells.join()))
        return next;
    }
    return null;
  }
}

/**
 * The problems that a few changes make of a diagram, as a book makes a series: each with an answer of its own, the
 * hardest first. A change helps the side that is behind, which keeps the group near the line between life and
 * death, and the series goes on from the diagrams that leave most to read.
 */
export function seriesOf(first: LoneGroup, random: Random, leastScope = -Infinity): SearchProblem[] {
  const series = new Series(random, leastScope);
  const readings = READINGS[first.group.enclosure.isRace ? 'race' : 'siege'];
  const scope = ({ diagram }: Reading): number => scopeOf(diagram);
  let current = series.read(first);
  let base = current;
  for (let step = 0, detour = 0, murky = 0; murky < MOST_MURKY; step++) {
    if (step >= Math.min(MOST_READINGS, readings + REWARD * series.lessons.size)) break;
    const diagram = series.vary(current);
    if (!diagram) continue;
    current = series.read(diagram);
    if (current.state === 'murky') murky++;
    const isBetter =
      current.state === 'unsettled' &&
      (base.state !== 'unsettled' || scope(current) >= scope(base) || random() < RELENTING);
    if (isBetter) [base, detour] = [current, 0];
    else if (base.state === 'unsettled' && (current.state === 'murky' || ++detour > LONGEST_DETOUR))
      [current, detour] = [base, 0];
  }
  const difficulty = (problem: SearchProblem): number => difficultyOf(problem, problem.line, problem.answers);
  const problems = [...series.lessons.values()]
    .map(({ problem }) => problem)
    .sort((a, b) => difficulty(b) - difficulty(a));
  return problems.filter((_, i) => i < LONGEST_SERIES - 1 || i === problems.length - 1);
}

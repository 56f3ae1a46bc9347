import { BLACK, opposite, WHITE, type Colour } from '../board/colour.ts';
import { xOf, yOf, type Point, type Size } from '../board/point.ts';
import type { Finding } from '../findings/finding.ts';
import { winnerOf } from '../library/game.ts';
import type { Line } from '../record/line.ts';
import type { Group } from '../terrain/terrain.ts';

// prettier-ignore
export const PLACES = [
  'upperLeft', 'top', 'upperRight',
  'left', 'centre', 'right',
  'lowerLeft', 'bottom', 'lowerRight',
] as const;
export type Place = (typeof PLACES)[number];

/** Stones that a sentence speaks of. */
export interface Stones {
  readonly colour: Colour;
  readonly count: number;
  readonly place: Place;
}

/** How a game was won: by so many points, by resignation, on time, by forfeit, or in a way that is not known. */
export type Way = number | 'R' | 'T' | 'F' | '';

/** One sentence of a story. It is about `colour`, and each `lead` is that side's. */
export type Fact = { readonly colour: Colour } & (
  | { readonly kind: 'won' | 'lost'; readonly way: Way }
  | { readonly kind: 'drawn' | 'noResult' | 'noFight' | 'narrow' | 'unseen' }
  /** How things stood before a move. A lead of 0 is a close game. */
  | { readonly kind: 'standing'; readonly move: number; readonly lead: number }
  | { readonly kind: 'final'; readonly lead: number }
  | { readonly kind: 'behindFrom'; readonly move: number }
  | {
      readonly kind: 'mistake';
      readonly move: number;
      readonly points: number;
      readonly stones: Stones | null;
      readonly proved: boolean;
    }
  | ({ readonly kind: 'swing' } & Swing)
);

/** A few moves over which a side lost much, for good, with no one move known to be at fault. */
export interface Swing {
  readonly from: number;
  readonly to: number;
  readonly points: number;
  /** The side's stones that were lost in it. */
  readonly stones: Stones | null;
}

export interface Telling {
  readonly line: Line;
  readonly result: string | null;
  /** Black's lead at each step, as the graph shows it. */
  readonly leads: readonly number[];
  readonly mistakes: readonly Finding[];
  /** The dead groups at a step, as far as they are known. */
  readonly deadAt: (index: number) => readonly Group[];
  /** The reader's own side, if they played. */
  readonly me: Colour | null;
}

/** The ninth of the board that holds most of the stones. */
export function placeOf(size: Size, stones: readonly Point[]): Place {
  const third = (at: number, length: number): number => Math.floor((3 * (at + 0.5)) / length);
  const counts = PLACES.map(() => 0);
  for (const stone of stones)
    counts[3 * third(yOf(size, stone), size.height) + third(xOf(size, stone), size.width)]++;
  return PLACES[counts.indexOf(Math.max(...counts))];
}

/** The terrain misjudges a fight for a move or two at a time. A median over this many either side drops that. */
const SPIKE_MOVES = 2;

/**
 * The terrain's leads without their noise. Every move gains for its own side, so each is first averaged with the one
 * before. The last, which may be the count, stays as it is.
 */
export function evenOut(leads: readonly number[]): number[] {
  const last = leads.length - 1;
  const paired = leads.map((lead, index) =>
    index === last ? lead : (lead + leads[Math.max(0, index - 1)]) / 2,
  );
  return paired.map((_, index) => {
    const reach = Math.min(SPIKE_MOVES, index, last - index);
    return paired.slice(index - reach, index + reach + 1).sort((a, b) => a - b)[reach];
  });
}

/** A lead smaller than this is within the estimate's own error: 5 points on 9×9, and 10 on 19×19. */
const closeMargin = ({ width, height }: Size): number => Math.round((width + height) / 4);
/** A fight is over in about this many moves. */
const SWING_MOVES = 12;
/** Fewer lost stones than this do not explain a swing. */
const FEWEST_STONES = 3;

/** A game as one side saw it. */
class Side {
  readonly colour: Colour;
  readonly #game: Telling;
  readonly #leads: readonly number[];
  readonly #close: number;

  constructor(game: Telling, colour: Colour) {
    this.colour = colour;
    this.#game = game;
    this.#leads = game.leads.map((lead) => lead * colour);
    this.#close = closeMargin(game.line.size);
  }

  get finalLead(): number {
    return this.#told(this.#leads[this.#game.line.last]);
  }

  /** The move from which it was behind to the end. */
  get behindFrom(): number {
    const { steps } = this.#game.line;
    return (
      steps[
        Math.max(
          0,
          this.#leads.findLastIndex((lead) => lead >= 0),
        )
      ].number + 1
    );
  }

  standingBefore(move: number): Fact {
    const lead = this.#told(this.#leads[this.#game.line.indexOfMove(move - 1)]);
    return { kind: 'standing', colour: this.colour, move, lead };
  }

  /** The large mistakes that were not made good, the costliest first. */
  lastingMistakes(way: Way): Finding[] {
    const least = Math.min(this.#close, typeof way === 'number' ? way : Infinity);
    return this.#game.mistakes
      .filter((mistake) => mistake.colour === this.colour && mistake.stake > least && this.#stuck(mistake))
      .sort((a, b) => b.stake - a.stake);
  }

  /** Whether the game could have been won without the mistake, and was not with it. */
  hungOn({ move, stake }: Finding, way: Way): boolean {
    if (typeof way === 'number' && stake > way) return true;
    // Before the move, the estimate has already taken off about half of what hangs on it.
    const [lead, ...later] = this.#leads.slice(this.#game.line.indexOfMove(move - 1));
    const recovered = later.slice(SWING_MOVES).some((each) => each > this.#close);
    return lead > -this.#close - stake / 2 && lead < stake && !recovered;
  }

  tell({ move, stake, stones, proved }: Finding): Fact {
    const named = this.#name(this.#game.line.indexOfMove(move - 1), stones);
    return { kind: 'mistake', colour: this.colour, move, points: Math.round(stake), stones: named, proved };
  }

  /** The steepest fall from a game that was still open to one that stayed lost. */
  decisiveSwing(): Swing | null {
    const leads = this.#leads;
    const { steps, last } = this.#game.line;
    const bestAfter = [...leads];
    for (let i = last - 1; i >= 0; i--) bestAfter[i] = Math.max(leads[i], bestAfter[i + 1]);
    let worst = { from: 0, to: 0, points: 0 };
    for (let from = 0; from < last; from++) {
      for (let to = from + 1; to <= Math.min(last, from + SWING_MOVES); to++) {
        const points = leads[from] - bestAfter[to];
        const decides = leads[from] > -this.#close && bestAfter[to] < 0;
        if (decides && points > worst.points) worst = { from, to, points };
      }
    }
    if (worst.points < 2 * this.#close) return null;
    const { from, to, points } = worst;
    const stones = this.#lostBetween(from, to);
    return { from: steps[from].number + 1, to: steps[to].number, points: Math.round(points), stones };
  }

  #told(lead: number): number {
    return Math.abs(lead) < this.#close ? 0 : Math.round(lead);
  }

  #name(index: number, stones: readonly Point[]): Stones | null {
    const position = this.#game.line.positionAt(index);
    const colour = position.cells[stones[0]];
    return colour ? { colour, count: stones.length, place: placeOf(position, stones) } : null;
  }

  /** Those of a step's stones that are later captured, or dead when the game ends. */
  #doomed(index: number, stones: readonly Point[]): Point[] {
    const { line, deadAt } = this.#game;
    const [now, end] = [line.positionAt(index), line.positionAt(line.last)];
    const gone = new Set(deadAt(line.last).flatMap((group) => group.stones));
    // A point can be played again only once its stone has been taken.
    for (const { move } of line.steps.slice(index + 1)) if (move) gone.add(move.point);
    return stones.filter((stone) => gone.has(stone) || end.cells[stone] !== now.cells[stone]);
  }

  /** Whether the stones ended as the mistake left them. If not, the opponent gave them back. */
  #stuck({ move, stones, colour }: Finding): boolean {
    const { line } = this.#game;
    const index = line.indexOfMove(move - 1);
    if (stones.length === 0 || line.last - index <= SWING_MOVES) return true;
    const died = this.#doomed(index, stones).length > stones.length / 2;
    return died === (line.positionAt(index).cells[stones[0]] === colour);
  }

  /** The largest group that was alive at one step, was dead or gone at another, and stayed so. */
  #lostBetween(from: number, to: number): Stones | null {
    const { line, deadAt } = this.#game;
    const [before, after] = [line.positionAt(from), line.positionAt(to)];
    const wereDead = new Set(deadAt(from).flatMap(({ stones }) => stones));
    const wasAlive = (stone: Point): boolean => before.cells[stone] === this.colour && !wereDead.has(stone);
    const captured = [...before.cells.keys()].filter((p) => wasAlive(p) && after.cells[p] !== this.colour);
    const dead = deadAt(to).filter(({ colour, stones }) => colour === this.colour && stones.some(wasAlive));
    const [largest] = [
      { index: from, stones: captured },
      ...dead.map(({ stones }) => ({ index: to, stones: this.#doomed(to, stones) })),
    ].toSorted((a, b) => b.stones.length - a.stones.length);
    return largest.stones.length < FEWEST_STONES ? null : this.#name(largest.index, largest.stones);
  }
}

function wayOf(result: string | null): Way {
  const way = result?.slice(2) ?? '';
  return way === 'R' || way === 'T' || way === 'F' ? way : Number(way) || '';
}

/** A story's first sentence, which needs no reading. */
export function tellEnding(result: string | null, me: Colour | null): Fact {
  const winner = winnerOf(result);
  if (!winner) return { kind: winner === 0 ? 'drawn' : 'noResult', colour: me ?? BLACK };
  return { kind: me === winner ? 'won' : 'lost', colour: me ?? opposite(winner), way: wayOf(result) };
}

/** How the game ended, and then what lost it, in two or three sentences. */
export function tellStory(game: Telling): Fact[] {
  const { result, leads, me, line } = game;
  const winner = winnerOf(result);
  const way = wayOf(result);
  const loser = new Side(game, winner ? opposite(winner) : (leads.at(-1) ?? 0) > 0 ? WHITE : BLACK);
  const { colour, finalLead } = loser;
  const ending = tellEnding(result, me);
  const final: Fact = { kind: 'final', colour, lead: finalLead };
  // The clock decided it, or nothing did.
  if (finalLead >= 0 && (!winner || way === 'T' || way === 'F')) return [ending, final];

  const mistakes = loser.lastingMistakes(way);
  const decisive = mistakes.find((mistake) => loser.hungOn(mistake, way));
  if (decisive) return [ending, loser.standingBefore(decisive.move), loser.tell(decisive)];

  const isCounted = typeof way === 'number';
  const isBehind = finalLead < 0 || (isCounted && leads[line.last] * colour < 0);
  const swing = loser.decisiveSwing();
  const fall: Fact | null = swing
    ? { kind: 'swing', colour, ...swing }
    : isBehind
      ? { kind: 'behindFrom', colour, move: loser.behindFrom }
      : null;
  const costliest = mistakes.at(0);
  if (fall && costliest && costliest.stake > (swing?.points ?? 0))
    return [ending, fall, loser.tell(costliest)];
  if (fall && swing?.stones) return [ending, loser.standingBefore(swing.from), fall];

  // Players seldom resign an even game, so it is the estimate that is wrong.
  if (way === 'R' && !fall) return [ending, { kind: 'unseen', colour }];

  const noFight: Fact = { kind: 'noFight', colour };
  if (isCounted && way < closeMargin(line.size) / 2) return [ending, noFight, { kind: 'narrow', colour }];
  return fall || !isCounted ? [ending, noFight, fall ?? final] : [ending, noFight];
}

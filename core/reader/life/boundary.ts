import { piecesOf } from '../../board/benson.ts';
import type { Chain } from '../../board/chain.ts';
import { EMPTY, opposite, type Colour } from '../../board/colour.ts';
import { lineOf, neighbours, type Point } from '../../board/point.ts';
import type { Layout, Pocket } from './layout.ts';

/** An empty piece that the area cuts off from the board is part of it, up to this size. */
export const LARGEST_HOLE = 8;
/** So is a nook of the wall that leads nowhere, up to this size, since it gives the wall no way to run. */
const LONGEST_DEAD_END = 3;

/** Draws the area of one group's fight, growing it from the group until only safe stones and ground lie around. */
export class Boundary {
  readonly area = new Set<Point>();
  readonly mortal = new Set<Chain>();
  /** Chains of a wall that may be caught, and so are played out like the rest. */
  readonly thin = new Set<Chain>();
  /** The points of the open board that the group can run to. */
  readonly exits = new Set<Point>();
  readonly #layout: Layout;
  readonly #isSafe: (chain: Chain) => boolean;

  constructor(layout: Layout, isSafe: (chain: Chain) => boolean) {
    this.#layout = layout;
    this.#isSafe = isSafe;
  }

  /** Takes in a pocket, and then every pocket beside it that is not plainly alive. */
  takeIn(first: Pocket): void {
    const layout = this.#layout;
    const pockets = new Set([first]);
    for (const { colour, chains, empties } of pockets) {
      const points = [...empties, ...chains.flatMap(({ stones }) => stones)];
      for (const chain of chains) this.mortal.add(chain);
      for (const point of points) this.area.add(point);
      // A link of the wall's may run right through a group's eye space, with the rest of the group just behind it.
      const behind = [...layout.chainsNear(this.#emptiesBeside(empties))].filter(
        (chain) => chain.colour === colour,
      );
      for (const chain of [...layout.chainsNear(points), ...behind]) {
        if (this.mortal.has(chain) || layout.isOuter(chain) || this.#isSafe(chain)) continue;
        pockets.add(layout.pocketOf(chain));
      }
    }
    const { position } = layout;
    const holes = piecesOf(position, (point) => position.cells[point] === EMPTY && !this.area.has(point));
    const isDeadEnd = (hole: readonly Point[]): boolean =>
      hole.length <= LONGEST_DEAD_END && [...this.#emptiesBeside(hole)].some((point) => this.area.has(point));
    const isWithin = (hole: readonly Point[]): boolean =>
      hole.length <= LARGEST_HOLE && [...layout.chainsNear(hole)].every((chain) => this.mortal.has(chain));
    for (const point of holes.filter((hole) => isDeadEnd(hole) || isWithin(hole)).flat())
      this.area.add(point);
  }

  /** A link holds only because the wall can block behind it, so the points there are played out too. */
  addMargin(): void {
    const { position } = this.#layout;
    const isCovered = (point: Point): boolean =>
      [...this.#layout.chainsNear([point])].some((chain) => !this.mortal.has(chain));
    const loose = [...this.area].filter((point) => position.cells[point] === EMPTY);
    const liberties = new Set([...this.mortal].flatMap((chain) => chain.liberties));
    for (const point of this.#emptiesBeside(loose.filter((each) => liberties.has(each) || !isCovered(each))))
      if (!this.exits.has(point)) this.area.add(point);
  }

  /** Finds the chains of the wall that a shortage of liberties or a cut may catch. `inside` is where they cannot run. */
  addThinChains(inside: ReadonlySet<Point>): void {
    this.#addThin(inside);
    // A thin chain that connects may only be handing its shortage on, which is how stones connect and die.
    const links = [...this.thin]
      .flatMap(({ liberties }) => liberties)
      .filter((point) => this.#emptiesBeside([point]).size === 0);
    if (links.some((point) => !inside.has(point))) this.#addThin(new Set([...inside, ...links]));
  }

  #addThin(inside: ReadonlySet<Point>): void {
    const layout = this.#layout;
    const wall = [...layout.chainsNear(inside)].filter(
      (chain) => !this.mortal.has(chain) && !layout.isImmortal(chain),
    );
    const outerLiberties = (chain: Chain): Point[] => chain.liberties.filter((point) => !inside.has(point));
    const short = wall.filter((chain) => outerLiberties(chain).length <= 2);
    for (const chain of short) {
      const outer = outerLiberties(chain);
      const cuts = outer.filter((point) => !this.#isGuarded(point, chain.colour));
      const isForked = short.some(
        (other) =>
          other !== chain &&
          other.colour === chain.colour &&
          cuts.some((cut) => other.liberties.includes(cut)),
      );
      const canRun = (cut: Point): boolean =>
        outer.some((point) => point !== cut && this.#runsFreely(chain, point, new Set([...inside, cut])));
      if (outer.length < 2 || isForked || !cuts.every(canRun)) this.thin.add(chain);
    }
    for (const chain of this.thin) {
      const outer = outerLiberties(chain);
      const isConnection = (point: Point): boolean =>
        [...layout.chainsNear([point])].some(
          (other) => other.colour === chain.colour && !this.thin.has(other),
        );
      const beyond = this.#emptiesBeside(outer.filter((point) => !isConnection(point)));
      for (const point of [...chain.stones, ...outer, ...beyond]) this.area.add(point);
    }
  }

  /** Takes in the stones that the area has come to surround, which can no longer be taken for granted. */
  addStranded(): void {
    for (const chain of this.#layout.chainsNear(this.area)) {
      const { liberties, stones } = chain;
      if (liberties.length > 2 || this.#layout.isImmortal(chain)) continue;
      if (liberties.every((point) => this.area.has(point))) for (const stone of stones) this.area.add(stone);
    }
  }

  /** Each side's ground: a point beside the area goes to the side whose outer stones are nearest. */
  groundOf(colour: Colour): Point[] {
    const near = this.#stepsFromOuter(colour);
    const far = this.#stepsFromOuter(opposite(colour));
    return [...this.#emptiesBeside([...this.area])]
      .filter((point) => !this.area.has(point) && (this.exits.has(point) || near[point] < far[point]))
      .sort((a, b) => a - b);
  }

  #stepsFromOuter(colour: Colour): number[] {
    const { position } = this.#layout;
    const steps = position.cells.map(() => Infinity);
    const queue = this.#layout.chains
      .filter((chain) => chain.colour === colour && !this.mortal.has(chain))
      .flatMap(({ stones }) => stones);
    for (const stone of queue) steps[stone] = 0;
    for (const point of queue) {
      for (const next of neighbours(position, point)) {
        if (position.cells[next] !== EMPTY || steps[next] < Infinity) continue;
        steps[next] = steps[point] + 1;
        queue.push(next);
      }
    }
    return steps;
  }

  #emptiesBeside(points: readonly Point[]): Set<Point> {
    const { position } = this.#layout;
    const around = points.flatMap((point) => neighbours(position, point));
    return new Set(around.filter((point) => position.cells[point] === EMPTY));
  }

  /** Whether an enemy stone here would be in atari at once, or on the first line with no help. */
  #isGuarded(point: Point, colour: Colour): boolean {
    const { position } = this.#layout;
    const around = neighbours(position, point);
    if (around.some((next) => position.cells[next] === -colour)) return false;
    return around.filter((next) => position.cells[next] === EMPTY).length <= 1;
  }

  /** Whether a chain that extends here has three liberties outside, counting those of the friends that it joins. */
  #runsFreely(chain: Chain, point: Point, inside: ReadonlySet<Point>): boolean {
    const { position } = this.#layout;
    const friends = [...this.#layout.chainsNear([point])].filter(
      (other) => other !== chain && other.colour === chain.colour,
    );
    const gained = this.#emptiesBeside([point]);
    for (const friend of friends) for (const liberty of friend.liberties) gained.add(liberty);
    const count = [...gained].filter((each) => each !== point && !inside.has(each)).length;
    const isHelped = [...this.#layout.chainsNear(gained)].some(
      (other) => other !== chain && other.colour === chain.colour,
    );
    return count >= 3 || (count === 2 && isHelped && lineOf(position, point) > 1);
  }
}

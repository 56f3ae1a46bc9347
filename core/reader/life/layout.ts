import { immortalChains, piecesOf } from '../../board/benson.ts';
import { allChains, type Chain } from '../../board/chain.ts';
import { BLACK, COLOURS, EMPTY, opposite, WHITE, type Colour } from '../../board/colour.ts';
import { diagonals, isOnBoard, neighbours, pointAt, xOf, yOf, type Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';

/** Chains of one colour, and the empty points that they can walk to before the other side's stones and links stop them. */
export interface Pocket {
  readonly colour: Colour;
  readonly chains: readonly Chain[];
  /** The empty points, those of the links that close it included. */
  readonly empties: readonly Point[];
  /** It reaches so much of the board that nothing can be said to close it. */
  readonly isOpen: boolean;
}

type Offset = readonly [number, number];

/** The jumps that hold a wall together, each with the points that it spans: one space, two, knight's moves and the diagonal jump. */
// prettier-ignore
const JUMPS: readonly (readonly Offset[])[] = [
  [[2, 0], [1, 0]],
  [[3, 0], [1, 0], [2, 0]],
  [[2, 1], [1, 0], [1, 1]],
  [[3, 1], [1, 0], [1, 1], [2, 0], [2, 1]],
  [[2, 2], [1, 1], [1, 0], [0, 1], [2, 1], [1, 2]],
];
const TURNED_JUMPS = JUMPS.flatMap((jump) =>
  [1, -1].flatMap((sign) => [
    jump.map(([x, y]): Offset => [x, sign * y]),
    jump.map(([x, y]): Offset => [sign * y, x]),
  ]),
);
// prettier-ignore
const WAYS: readonly Offset[] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/** A stone up to this line closes the side below it. */
const CLOSING_LINE = 4;
/** No problem has this many empty points inside its wall. */
const OPEN_POINTS = 44;
/** A neighbour with this many empty points that no enemy touches is taken to live. */
const LIVING_ROOM = 9;
/** Every shape of this many empty points lives, or at least is no worse than seki. */
const LIVING_EYE = 7;
/** A larger piece of the board is not taken for an eye. */
const LARGEST_EYE = 14;

/** How a position's stones hang together: what shuts in what, and which chains can be taken for granted. */
export class Layout {
  readonly position: Position;
  readonly chains: readonly Chain[];
  readonly #chainOf: (Chain | undefined)[];
  readonly #pockets = new Map<Chain, Pocket>();
  readonly #living = new Map<Pocket, boolean>();
  readonly #links: Record<Colour, Uint8Array>;
  #immortal: Set<Chain> | undefined;

  constructor(position: Position) {
    this.position = position;
    this.chains = allChains(position);
    this.#chainOf = new Array<Chain | undefined>(position.cells.length);
    for (const chain of this.chains) for (const stone of chain.stones) this.#chainOf[stone] = chain;
    this.#links = { [BLACK]: this.#linksOf(BLACK), [WHITE]: this.#linksOf(WHITE) };
  }

  chainAt(point: Point): Chain | undefined {
    return this.#chainOf[point];
  }

  /** The chains on or beside any of the points. */
  chainsNear(points: Iterable<Point>): Set<Chain> {
    const found = new Set<Chain>();
    for (const point of points) {
      for (const next of [point, ...neighbours(this.position, point)]) {
        const chain = this.#chainOf[next];
        if (chain) found.add(chain);
      }
    }
    return found;
  }

  /** Whether a point lies between two stones of this colour that hold together, or between one and the edge. */
  isLink(colour: Colour, point: Point): boolean {
    return this.#links[colour][point] === 1;
  }

  pocketOf(chain: Chain): Pocket {
    const known = this.#pockets.get(chain);
    if (known) return known;
    const { cells } = this.position;
    const { colour } = chain;
    const links = this.#links[opposite(colour)];
    const reached = new Set(chain.stones);
    for (const point of reached) {
      if (links[point]) continue;
      for (const next of neighbours(this.position, point)) if (cells[next] !== -colour) reached.add(next);
    }
    const empties = [...reached].filter((point) => cells[point] === EMPTY);
    const chains = [...new Set([...reached].flatMap((point) => this.#chainOf[point] ?? []))];
    const isOpen = empties.filter((point) => !links[point]).length > Math.min(OPEN_POINTS, cells.length / 2);
    const pocket = { colour, chains, empties, isOpen };
    for (const member of chains) this.#pockets.set(member, pocket);
    return pocket;
  }

  isImmortal(chain: Chain): boolean {
    this.#immortal ??= new Set(
      COLOURS.flatMap((colour) => [...immortalChains(this.position, colour, this.chains)]),
    );
    return this.#immortal.has(chain);
  }

  /** Whether a chain's group faces the open board or plainly lives, so that a fight beside it need not ask. */
  isOuter(chain: Chain): boolean {
    const pocket = this.pocketOf(chain);
    if (pocket.isOpen) return true;
    let lives = this.#living.get(pocket);
    if (lives === undefined) this.#living.set(pocket, (lives = this.#livesPlainly(pocket)));
    return lives;
  }

  #livesPlainly(pocket: Pocket): boolean {
    const { position } = this;
    const { cells } = position;
    const { colour, chains, empties } = pocket;
    const room = empties.filter(
      (point) =>
        !this.isLink(opposite(colour), point) &&
        neighbours(position, point).every((next) => cells[next] !== -colour),
    );
    if (room.length >= LIVING_ROOM || chains.some((chain) => this.isImmortal(chain))) return true;
    const own = new Set(room);
    const eyes = piecesOf(position, (point) => cells[point] !== colour)
      .filter((piece) => piece.length <= LARGEST_EYE && piece.some((point) => own.has(point)))
      .map((piece) => this.#eyesIn(piece, colour));
    return eyes.reduce((sum, count) => sum + count, 0) >= 2;
  }

  /** The eyes that a walled piece of the board is sure to give. */
  #eyesIn(piece: readonly Point[], colour: Colour): number {
    const { position } = this;
    const { cells } = position;
    const real = piece.filter((point) => {
      const corners = diagonals(position, point);
      const lost = corners.filter((corner) => cells[corner] === -colour && !piece.includes(corner));
      return lost.length < (corners.length < 4 ? 1 : 2);
    });
    if (real.length === 0) return 0;
    if (real.some((point) => cells[point] !== EMPTY)) return 1;
    const splits = real.filter((point) => {
      const around = neighbours(position, point).filter((next) => real.includes(next));
      const rest = piecesOf(position, (other) => other !== point && real.includes(other));
      return around.length > 1 && rest.length > 1;
    });
    return real.length >= LIVING_EYE || splits.length >= 2 ? 2 : 1;
  }

  #linksOf(colour: Colour): Uint8Array {
    const { position } = this;
    const { cells } = position;
    const links = new Uint8Array(cells.length);
    cells.forEach((cell, stone) => {
      if (cell !== colour) return;
      const at = ([dx, dy]: Offset): Point => {
        const x = xOf(position, stone) + dx;
        const y = yOf(position, stone) + dy;
        return isOnBoard(position, x, y) ? pointAt(position, x, y) : -1;
      };
      const link = (span: readonly Point[]): void => {
        if (span.every((point) => cells[point] === EMPTY)) for (const point of span) links[point] = 1;
      };
      for (const jump of TURNED_JUMPS) if (cells[at(jump[0])] === colour) link(jump.slice(1).map(at));
      for (const [dx, dy] of WAYS) {
        if (at([dx * CLOSING_LINE, dy * CLOSING_LINE]) >= 0) continue;
        const below = Array.from({ length: CLOSING_LINE - 1 }, (_, i) => at([dx * (i + 1), dy * (i + 1)]));
        link(below.filter((point) => point >= 0));
      }
    });
    return links;
  }
}

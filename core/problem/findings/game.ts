import { EMPTY, type Colour } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { believe } from '../../terrain/model/estimate.ts';
import type { Belief } from '../../terrain/model/scene.ts';
import { FULL } from '../../terrain/model/terms.ts';
import { readStandings, type Standing, type Status } from './status.ts';
import type { Turn } from './turns.ts';

/** A game's main line with what has been read of it. Position i is the one before turn i, and the last ends it. */
export class Game {
  readonly turns: readonly Turn[];
  readonly positions: readonly Position[];
  readonly standings: readonly (readonly Standing[])[];
  readonly #beliefs: Belief[] = [];

  constructor(turns: readonly Turn[]) {
    this.turns = turns;
    this.positions = [...turns.map(({ before }) => before), ...turns.slice(-1).map(({ after }) => after)];
    this.standings = readStandings(this.positions);
  }

  /** An index past the end stands for the end. */
  beliefAt(asked: number): Belief {
    const index = Math.min(asked, this.turns.length);
    return (this.#beliefs[index] ??= believe(this.positions[index]));
  }

  standingAt(index: number, stone: Point): Standing | undefined {
    return this.standings[index].find(({ chain }) => chain.stones.includes(stone));
  }

  /** A stone that has left the board is `caught`. */
  stateAt(index: number, stone: Point, colour: Colour): Status['state'] {
    if (this.positions[index].cells[stone] !== colour) return 'caught';
    return this.standingAt(index, stone)?.status.state ?? 'safe';
  }

  /** The life, from -100 to 100, some moves later, of the stone that is on a point now. */
  lifeLater(index: number, stone: Point, moves: number): number {
    const later = index + moves;
    const wasTaken = this.positions.slice(index, later + 1).some(({ cells }) => cells[stone] === EMPTY);
    return wasTaken ? -FULL : this.beliefAt(later).life[stone];
  }
}

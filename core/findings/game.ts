import type { Position } from '../board/position.ts';
import { believe } from '../terrain/model/estimate.ts';
import type { Belief } from '../terrain/model/scene.ts';
import { readStandings, type Standing } from './standings.ts';
import type { WeakGroup, State } from './status.ts';
import type { Turn } from './turns.ts';

/** Enough of a group to find it again in another position. */
type Trail = Pick<WeakGroup, 'colour' | 'targets'>;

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

  standingAt(index: number, { targets }: Trail): Standing | undefined {
    return this.standings[index].find(
      ({ group: { chains } }) =>
        chains.length === targets.length &&
        chains.every(({ stones }) => targets.some((target) => stones.includes(target))),
    );
  }

  /** A stone that has left the board is `caught`, and so are two chains in atari together. */
  stateAt(index: number, trail: Trail): State {
    const { colour, targets } = trail;
    if (targets.some((target) => this.positions[index].cells[target] !== colour)) return 'caught';
    const standing = this.standingAt(index, trail);
    if (standing || targets.length === 1) return standing?.status.state ?? 'safe';
    const each = targets.map((target) => this.standingAt(index, { colour, targets: [target] }));
    if (each[0] !== each[1] && each.every((one) => one?.group.chains[0].liberties.length === 1))
      return 'caught';
    const worstFirst = ['caught', 'unclear', 'unsettled'] as const;
    return worstFirst.find((state) => each.some((one) => one?.status.state === state)) ?? 'safe';
  }
}

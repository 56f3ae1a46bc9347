import { chainAt, chainsAt, type Chain } from '../../board/chain.ts';
import { opposite, type Colour } from '../../board/colour.ts';
import { PASS, type Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { Fault } from '../../fault.ts';
import type { Effort } from '../question.ts';
import { enclose, questionOf, type EnclosedGroup } from './enclose.ts';
import { Layout } from './layout.ts';
import { lifeMainLine } from './line.ts';
import type { Status } from './question.ts';
import { LIFE_NODES, LifeReader } from './reader.ts';
import { tagsOf, type LifeTag } from './technique.ts';

/** What becomes of a group when one side moves first. */
export interface Sequel {
  readonly toPlay: Colour;
  /** Null if it could not be read out. */
  readonly status: Status | null;
  /** It begins with the vital point, where there is one. */
  readonly line: readonly Point[];
  readonly tags: readonly LifeTag[];
}

/** The liberties of the two largest chains in a race. Those that they share are in neither count of their own. */
export interface RaceLiberties {
  readonly own: number;
  readonly rival: number;
  readonly shared: number;
  readonly rivalStones: readonly Point[];
}

export type GroupFate =
  | { readonly state: 'open'; readonly stones: readonly Point[] }
  | {
      /** `unsettled` where it depends on who moves first, and `unknown` where the search ran out of nodes. */
      readonly state: Status | 'unsettled' | 'unknown';
      readonly stones: readonly Point[];
      readonly attack: Sequel;
      /** Null where the group needs no move. */
      readonly defence: Sequel | null;
      readonly race: RaceLiberties | null;
    };

function sequelOf(reader: LifeReader): Sequel {
  const { question, toPlay } = reader;
  const status = reader.status();
  const line = status === null ? [] : lifeMainLine(reader).filter((move) => move !== PASS);
  return { toPlay, status, line, tags: reader.outcome() === 'loss' ? [] : tagsOf(question, line, status) };
}

function raceOf({ members, rivals }: EnclosedGroup): RaceLiberties | null {
  const largest = (chains: readonly Chain[]): Chain | undefined =>
    chains.toSorted((a, b) => b.stones.length - a.stones.length)[0];
  const [own, rival] = [largest(members), largest(rivals)];
  if (!own || !rival) return null;
  const shared = own.liberties.filter((liberty) => rival.liberties.includes(liberty)).length;
  return {
    own: own.liberties.length - shared,
    rival: rival.liberties.length - shared,
    shared,
    rivalStones: rival.stones,
  };
}

/** What becomes of the group that a stone belongs to, whichever side moves first. */
export function groupFate(position: Position, stone: Point, effort: Effort = 'normal'): GroupFate {
  const chain = chainAt(position, stone);
  if (!chain) throw new Fault('no-stone', 'There is no stone on that point.');
  const layout = new Layout(position);
  const group = enclose(layout, stone);
  if (!group) return { state: 'open', stones: chain.stones };
  const stones = chainsAt(position, group.targets).flatMap((each) => each.stones);
  const attacking = new LifeReader(questionOf(layout, group, opposite(chain.colour)), effort);
  attacking.budget = LIFE_NODES[effort] / 2;
  const attack = sequelOf(attacking);
  const race = raceOf(group);
  if (attack.status === 'alive') return { state: 'alive', stones, attack, defence: null, race };
  const defending = new LifeReader(questionOf(layout, group, chain.colour), effort);
  defending.budget = LIFE_NODES[effort] - attacking.nodes;
  const defence = sequelOf(defending);
  // What the owner cannot save is dead, whatever the attacker would have played.
  if (defence.status === 'dead') return { state: 'dead', stones, attack, defence, race };
  const isKnown = attack.status !== null && defence.status !== null;
  const state = !isKnown ? 'unknown' : attack.status === defence.status ? attack.status : 'unsettled';
  return { state, stones, attack, defence, race };
}

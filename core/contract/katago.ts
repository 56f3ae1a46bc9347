import * as v from 'valibot';
import { MAX_SIDE, MIN_SIDE } from '../board/point.ts';
import type { FaultData } from '../fault.ts';
import { VISIT_CHOICES, type Analysis, type KeyedAnalyses, type Round } from '../katago/analysis.ts';
import { MAX_KOMI, MAX_MOVES } from '../katago/query.ts';
import { RULE_SETS, type Rules } from '../terrain/scoring.ts';
import { call, job } from './define.ts';
import {
  colour,
  fileHandle,
  gameId,
  integer,
  list,
  nothing,
  pointOrPass,
  points,
  text,
  type FileHandle,
} from './values.ts';

/** The paths are only to be shown. */
export interface KataGoSetup {
  readonly program: string | null;
  readonly network: string | null;
  /** Of the deeper pass. */
  readonly visits: (typeof VISIT_CHOICES)[number];
}

export interface FoundFile {
  readonly file: FileHandle;
  readonly path: string;
}

export interface FoundKataGo {
  readonly source: 'system' | 'katrain';
  readonly program: FoundFile;
  /** The likeliest one that lies with it. */
  readonly network: FoundFile | null;
}

export interface KataGoTest {
  readonly version: string;
  readonly backend: string;
  /** On 19×19. */
  readonly visitsPerSecond: number;
}

export interface KataGoQueue {
  readonly isPaused: boolean;
  readonly done: number;
  readonly waiting: number;
  /** The games that KataGo cannot take. */
  readonly refused: number;
  /** The user's own games that are neither reviewed nor in the queue. */
  readonly left: number;
}

export interface KataGoWork {
  readonly game: number;
  readonly pass: Round['pass'];
  readonly done: number;
  readonly total: number;
}

export interface KataGoStatus extends KataGoSetup {
  /** The name of the network, once there is a program too. */
  readonly ready: string | null;
  readonly isStarting: boolean;
  /** Why nothing is being analysed. It stands until the user tries again or changes the set-up. */
  readonly fault: FaultData | null;
  readonly work: KataGoWork | null;
  readonly queue: KataGoQueue;
}

/** Where a game stands with KataGo. */
export interface KataGoReview {
  /** False once the user has stopped it. */
  readonly isWanted: boolean;
  /** Whether it has yet to be taken up as it now is. */
  readonly isDue: boolean;
  /** What it was last finished with. `ending` is the key of its last position, so another key means other moves. */
  readonly finished: { readonly ending: string; readonly network: string; readonly visits: number } | null;
  /** Why KataGo cannot take this game. */
  readonly fault: FaultData | null;
}

const query = v.object({
  width: integer(MIN_SIDE, MAX_SIDE),
  height: integer(MIN_SIDE, MAX_SIDE),
  rules: v.picklist(Object.keys(RULE_SETS) as Rules[]),
  komi: v.pipe(v.number(), v.minValue(-MAX_KOMI), v.maxValue(MAX_KOMI)),
  black: points,
  white: points,
  first: colour,
  moves: list(v.object({ colour, point: pointOrPass }), MAX_MOVES),
});

export const katagoContract = {
  'katago.status': call<KataGoStatus>()(nothing),
  /** Looks for installed copies, and runs none of them. */
  'katago.find': call<FoundKataGo[]>()(nothing),
  /** Null forgets a file. One that was uploaded, or that the page made, is refused. */
  'katago.setUp': call()(
    v.object({
      program: v.optional(v.nullable(fileHandle)),
      network: v.optional(v.nullable(fileHandle)),
      visits: v.optional(v.picklist(VISIT_CHOICES)),
    }),
  ),
  'katago.test': job<KataGoTest>()(nothing),
  /** Clears the fault, and takes up what was left. */
  'katago.retry': call()(nothing),

  /** Null if it was never asked for. */
  'katago.ofGame': call<KataGoReview | null>()(v.object({ game: gameId })),
  /** Asks for a game's review with the present set-up, or stops it. What is known already is kept. */
  'katago.want': call()(v.object({ game: gameId, isWanted: v.boolean() })),
  /** Sends what is stored of a game, and then each new analysis, until cancelled. Meanwhile that game comes first. */
  'katago.follow': job<null, KeyedAnalyses>()(v.object({ game: gameId })),
  /** The position on screen, before all else. It is kept with `game`, if that is given. */
  'katago.look': job<Analysis, Analysis>()(v.object({ key: text(64), query, game: v.optional(gameId) })),

  /** Queues the user's own games, or empties the queue. */
  'katago.queueMine': call()(v.object({ isWanted: v.boolean() })),
  'katago.pause': call()(v.object({ isPaused: v.boolean() })),
};

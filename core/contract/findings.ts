import * as v from 'valibot';
import type { Finding } from '../findings/finding.ts';
import { call } from './define.ts';
import { gameId, nothing, problemIdSchema } from './values.ts';

export interface GameFinding extends Finding {
  /** What `findings.dismiss` takes, and the id of its problem if it is a drill. */
  readonly problem: string;
  /** Whether it became a problem. An estimate never does. */
  readonly isDrill: boolean;
  /** Whether the user has said "Not a mistake". The problem is then out of the library. */
  readonly isDismissed: boolean;
  /** Whether the mistake was made under one of the user's names. */
  readonly isOwn: boolean;
}

export interface GameFindings {
  /** In the order of play, dismissed ones too. */
  readonly findings: readonly GameFinding[];
  /** While it is, the findings are those of the last scan, or the first of this one. */
  readonly isScanning: boolean;
}

/** Where a problem of "From my games" came from. */
export interface Origin extends GameFinding {
  /** Null once the game has been deleted, or changed so that the mistake is gone. */
  readonly game: number | null;
  readonly black: string | null;
  readonly white: string | null;
  readonly date: string | null;
}

export interface ScanStatus {
  readonly isPaused: boolean;
  /** The games that have been scanned, and those that are in the queue. */
  readonly done: number;
  readonly waiting: number;
  /** The games that will be scanned only if the user opens them or asks for all. */
  readonly left: number;
  /** Whether the queue holds games that are there only because the user asked for all. */
  readonly isScanningAll: boolean;
  /** The mistakes that stand. */
  readonly found: number;
}

export const findingsContract = {
  /** Answers at once, and starts the game's scan if it is due, even in a pause. The topic `findings` tells of more. */
  'findings.ofGame': call<GameFindings>()(v.object({ game: gameId })),
  'findings.origin': call<Origin | null>()(v.object({ problem: problemIdSchema })),
  /** "Not a mistake", and its undo. */
  'findings.dismiss': call()(v.object({ problem: problemIdSchema, isDismissed: v.boolean() })),
  'findings.status': call<ScanStatus>()(nothing),
  'findings.pause': call()(v.object({ isPaused: v.boolean() })),
  /** Queues every game that is in the library now, or takes that back. */
  'findings.scanAll': call()(v.object({ isWanted: v.boolean() })),
};

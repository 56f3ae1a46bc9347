import type { Snippet } from 'svelte';
import type { TryReport } from '../../core/drill/report.ts';
import type { Problem } from '../../core/problem/problem.ts';

/** The game that a problem was found in, and the number of moves played before it. */
export interface Origin {
  readonly game: number;
  readonly move: number;
}

/** One mounting is one showing: wrap the component in `{#key}` to show another problem, or the same one anew. */
export interface DrillProps {
  readonly problem: Problem;
  /** The whole board with no marks and no goal, as "Black to play". */
  readonly unmarked?: boolean;
  /** For Rush: no hints, retries or solution, and `onnext` follows the verdict by itself. */
  readonly terse?: boolean;
  /** Names the technique from the start. Otherwise only a hint or the end of the try does. */
  readonly named?: boolean;
  /** Adds a link back to the game. */
  readonly origin?: Origin | null;
  readonly onreport: (report: TryReport) => void;
  /** The student is done with this problem, or skips it. */
  readonly onnext: () => void;
  /** Replaces "Next problem", as on the last problem of a set. */
  readonly nextLabel?: string;
  /** Drawn at the top of the side panel: the set's name and how far it has come. */
  readonly header?: Snippet;
  /** Drawn at the foot of the side panel: what the set offers for this problem. */
  readonly actions?: Snippet;
}

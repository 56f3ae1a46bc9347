import { AREA, MAX_PLY } from './grid.ts';

/** The moves still to try at every node of the current line, each node's above its parent's. */
export class MoveStack {
  readonly spots = new Int16Array(MAX_PLY * AREA);
  readonly scores = new Int32Array(MAX_PLY * AREA);
  readonly costs = new Int16Array(MAX_PLY * AREA);
  top = 0;

  push(spot: number, score: number, cost: number): void {
    const { top } = this;
    this.spots[top] = spot;
    this.scores[top] = score;
    this.costs[top] = cost;
    this.top = top + 1;
  }

  /** Swaps the best of the moves from `index` up into `index`. Most nodes end before a sort would pay. */
  bringBest(index: number): void {
    const { spots, scores, costs, top } = this;
    let best = index;
    for (let i = index + 1; i < top; i++) if (scores[i] > scores[best]) best = i;
    if (best === index) return;
    const spot = spots[best];
    const score = scores[best];
    const cost = costs[best];
    spots[best] = spots[index];
    scores[best] = scores[index];
    costs[best] = costs[index];
    spots[index] = spot;
    scores[index] = score;
    costs[index] = cost;
  }
}

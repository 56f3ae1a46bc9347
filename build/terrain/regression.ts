import { seededRandom, shuffled } from '../../core/random.ts';
import {
  endSlot,
  FULL,
  slotCount,
  WEIGHT_UNIT,
  type WeightTable,
  type SlotSink,
} from '../../core/terrain/model/terms.ts';

/** One position's items, as the slots that each takes and what each should come to. */
export interface TrainingBatch {
  readonly items: Uint16Array;
  readonly slots: Uint16Array;
  readonly amounts: Int8Array;
  /** From -1 to 1. */
  readonly targets: readonly number[];
  /** How much each item counts. */
  readonly importance: readonly number[];
}

export function makeBatch(
  count: (tally: SlotSink) => void,
  targets: number[],
  importance: number[],
): TrainingBatch {
  const [items, slots, amounts]: number[][] = [[], [], []];
  count({
    add(item, slot, amount) {
      items.push(item);
      slots.push(slot);
      amounts.push(amount);
    },
  });
  return {
    items: new Uint16Array(items),
    slots: new Uint16Array(slots),
    amounts: new Int8Array(amounts),
    targets,
    importance,
  };
}

export interface Schedule {
  readonly epochs: number;
  readonly rate: number;
  /** Pulls each weight toward zero. */
  readonly shrinkage: number;
  /** Pulls the weights of neighbouring bands together. */
  readonly smoothing: number;
}

const POSITIONS_A_STEP = 4;
const [MOMENTUM, VARIANCE_MEMORY] = [0.9, 0.995];

/** Pairs of slots whose bands are next to each other. */
function neighbouringSlots(tables: readonly WeightTable[]): number[] {
  return tables.flatMap((table) => {
    const pairs: number[] = [];
    let stride = slotCount(table);
    for (const side of table.shape) {
      stride /= side;
      for (let i = 0; i < slotCount(table); i++) {
        if (Math.floor(i / stride) % side > 0) pairs.push(table.firstSlot + i, table.firstSlot + i - stride);
      }
    }
    return pairs;
  });
}

function addGradient(
  { items, slots, amounts, targets, importance }: TrainingBatch,
  weights: Float64Array,
  gradient: Float64Array,
): void {
  const errors = new Float64Array(targets.length);
  for (let i = 0; i < items.length; i++) errors[items[i]] += weights[slots[i]] * amounts[i];
  for (let item = 0; item < errors.length; item++) {
    errors[item] = (importance[item] * (Math.tanh(errors[item] / (2 * FULL)) - targets[item])) / (2 * FULL);
  }
  for (let i = 0; i < items.length; i++) gradient[slots[i]] += errors[items[i]] * amounts[i];
}

/** Penalised logistic regression, by Adam with a falling rate. Seeded, so the same data gives the same weights. */
export function regress(
  tables: readonly WeightTable[],
  batches: readonly TrainingBatch[],
  schedule: Schedule,
): Int16Array {
  const [weights, gradient, mean, variance] = [0, 1, 2, 3].map(() => new Float64Array(endSlot(tables)));
  const pairs = neighbouringSlots(tables);
  const random = seededRandom(1);
  const order = Array.from({ length: schedule.epochs }, () => shuffled(batches, random)).flat();
  const share = POSITIONS_A_STEP / batches.length;
  for (let start = 0, step = 1; start < order.length; start += POSITIONS_A_STEP, step++) {
    for (let slot = 0; slot < weights.length; slot++)
      gradient[slot] = share * schedule.shrinkage * weights[slot];
    for (let i = 0; i < pairs.length; i += 2) {
      const pull = share * schedule.smoothing * (weights[pairs[i]] - weights[pairs[i + 1]]);
      gradient[pairs[i]] += pull;
      gradient[pairs[i + 1]] -= pull;
    }
    for (const batch of order.slice(start, start + POSITIONS_A_STEP)) addGradient(batch, weights, gradient);
    const rate = schedule.rate * (1 - start / order.length) * Math.sqrt(1 - VARIANCE_MEMORY ** step);
    for (let slot = 0; slot < weights.length; slot++) {
      mean[slot] += (1 - MOMENTUM) * (gradient[slot] - mean[slot]);
      variance[slot] += (1 - VARIANCE_MEMORY) * (gradient[slot] ** 2 - variance[slot]);
      weights[slot] -= (rate * mean[slot]) / (Math.sqrt(variance[slot]) + 1e-3);
    }
  }
  return Int16Array.from(weights, (weight) => Math.round(weight * WEIGHT_UNIT));
}

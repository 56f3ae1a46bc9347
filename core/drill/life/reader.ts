import type { LifeQuestion } from '../../reader/life/question.ts';
import { LIFE_NODES, LifeReader } from '../../reader/life/reader.ts';

/** One move may take half of a normal reading, so that the other half can hold what earlier moves proved. */
const TURN_NODES = LIFE_NODES.normal / 2;

let kept: { readonly name: string; readonly reader: LifeReader } | null = null;

/** Lends the reader of a question, with what it has proved for the earlier moves of the same problem. */
export function withReader<T>(
  { position, toPlay, targets, enclosure }: LifeQuestion,
  work: (reader: LifeReader) => T,
): T {
  const question = { position, toPlay, targets, enclosure };
  const name = JSON.stringify(question);
  const reader =
    kept?.name === name && kept.reader.nodes < TURN_NODES ? kept.reader : new LifeReader(question);
  // A search that is cancelled leaves nothing that can be trusted.
  kept = null;
  reader.budget = TURN_NODES;
  const result = work(reader);
  kept = { name, reader };
  return result;
}

/** For what only colours a verdict, and is not worth waiting for. */
export function briefly<T>(reader: LifeReader, work: () => T): T {
  const { budget } = reader;
  reader.budget = LIFE_NODES.quick;
  const result = work();
  reader.budget = budget;
  return result;
}

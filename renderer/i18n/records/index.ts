import type { FaultData } from '../../../core/fault.ts';
import { catalogue } from '../catalogue.ts';
import { describeFault, type FaultWording } from '../common/index.ts';
import { en } from './en.ts';
import { ja } from './ja.ts';
import { ko } from './ko.ts';
import { zh } from './zh.ts';

const records = catalogue({ en, ja, zh, ko });

/** Words a warning or a refusal from reading a file. Any other fault is worded as `describeFault` does. */
export function describeRecordFault(fault: FaultData, wording?: FaultWording): string {
  const { code, params } = fault;
  const word = (records.faults as Partial<Record<string, unknown>> as FaultWording)[code];
  if (!word) return describeFault(fault, wording);
  const text = params.problem ? records.inProblem(Number(params.problem), word(params)) : word(params);
  return params.game ? records.inGame(Number(params.game), text) : text;
}

import { makeFaultData, type FaultData, type FaultParams } from '../../../core/fault.ts';
import { catalogue, language } from '../catalogue.ts';
import { en } from './en.ts';
import { ja } from './ja.ts';
import { ko } from './ko.ts';
import { zh } from './zh.ts';

export const common = catalogue({ en, ja, zh, ko });

/** Sentences by fault code. */
export type FaultWording = Readonly<Partial<Record<string, (params: FaultParams) => string>>>;

const isFaultData = (value: unknown): value is FaultData =>
  typeof value === 'object' && value !== null && 'code' in value && 'params' in value;

/** Words a failure in the user's language, by a screen's own wording first. A fault's own message is English. */
export function describeFault(error: unknown, wording: FaultWording = {}): string {
  const { code, message, params } = isFaultData(error) ? error : makeFaultData(error);
  const general: FaultWording = common.faults;
  const reasons: Readonly<Partial<Record<string, string>>> = common.diskReasons;
  const cause = reasons[params.reason];
  const worded = (wording[code] ?? general[code])?.(cause ? { ...params, cause } : params);
  return worded ?? (code !== 'internal' && language() === 'en' ? message : common.unexpected(message));
}

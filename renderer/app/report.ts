import { makeFaultData } from '../../core/fault.ts';
import { describeFault, type FaultWording } from '../i18n/common/index.ts';
import { toast } from '../ui/toast.svelte.ts';

/** Tells the user of a failure in passing. A cancellation is none, and a lost backend has its own notice. */
export function reportFault(error: unknown, wording?: FaultWording): void {
  if (['cancelled', 'disconnected'].includes(makeFaultData(error).code)) return;
  toast(describeFault(error, wording), { tone: 'bad' });
}

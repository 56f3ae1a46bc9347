import { makeSize, type Size } from '../../../core/board/point.ts';
import { Fault } from '../../../core/fault.ts';

/** A fault of the engine's own carries the last lines of its log, as `log`. */
export const faults = {
  notSetUp: (): Fault => new Fault('katago.notSetUp', 'Choose KataGo and a network in Settings first.'),
  notChosen: (name: string): Fault =>
    new Fault('katago.notChosen', `${name} is not a file that you chose on this computer.`, { name }),
  noProgram: (file: string): Fault =>
    new Fault('katago.noProgram', `There is no KataGo program at ${file}.`, { file }),
  noNetwork: (file: string): Fault =>
    new Fault('katago.noNetwork', `There is no KataGo network at ${file}.`, { file }),
  cannotRun: (file: string, cause: string): Fault =>
    new Fault(
      'katago.cannotRun',
      `${file} cannot be run (${cause}). It must be a program for this computer, with permission to run.`,
      { file, cause },
    ),
  notKataGo: (file: string, log: string): Fault =>
    new Fault('katago.notKataGo', `${file} does not answer as KataGo does.`, { file, log }),
  badNetwork: (file: string, log: string): Fault =>
    new Fault(
      'katago.badNetwork',
      `KataGo cannot load ${file}. It is damaged, or is not a network, or needs a newer KataGo.`,
      { file, log },
    ),
  noStart: (status: string, log: string): Fault =>
    new Fault('katago.noStart', `KataGo stopped while it was starting (${status}).`, { status, log }),
  crashed: (status: string, log: string): Fault =>
    new Fault('katago.crashed', `KataGo stopped unexpectedly (${status}).`, { status, log }),
  hung: (seconds: number, log: string): Fault =>
    new Fault('katago.hung', `KataGo made no progress for ${seconds} seconds, so it was stopped.`, {
      seconds,
      log,
    }),
  size({ width, height }: Size): Fault {
    const size = makeSize({ width, height });
    const message = `This KataGo cannot play on ${width}×${height}. Its usual builds go up to 19×19.`;
    return new Fault('katago.size', message, { size, width, height });
  },
  rules: (rules: string): Fault =>
    new Fault('katago.oldNetwork', `This network is too old to know ${rules} rules. Choose a newer one.`, {
      rules,
    }),
  refused: (cause: string): Fault =>
    new Fault('katago.refused', `KataGo refused the position: ${cause}`, { cause }),
};

/** Whether a fault lies in one game, so that the engine is still good for others. */
export const isOfGame = ({ code }: { readonly code: string }): boolean =>
  /^katago\.(size|refused|oldNetwork|rules|komi|illegalMove|tooLong)$/.test(code);

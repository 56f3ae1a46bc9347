export type FaultParams = Readonly<Record<string, string | number>>;

/** A fault as plain data, which is how it crosses a thread or reaches the page. */
export interface FaultData {
  /** Names the kind of fault, so that the page can word it in the user's language. */
  readonly code: string;
  /** One English sentence that names the cause and, where there is one, the remedy. */
  readonly message: string;
  readonly params: FaultParams;
}

/** An error that is meant for the user. Any other error is a bug, and has the code `internal`. */
export class Fault extends Error implements FaultData {
  readonly code: string;
  readonly params: FaultParams;

  constructor(code: string, message: string, params: FaultParams = {}) {
    super(message);
    this.code = code;
    this.params = params;
  }
}

export function makeFaultData(error: unknown): FaultData {
  if (error instanceof Fault) return { code: error.code, message: error.message, params: error.params };
  return { code: 'internal', message: error instanceof Error ? error.message : String(error), params: {} };
}

export const reviveFault = ({ code, message, params }: FaultData): Fault => new Fault(code, message, params);

/** Why a file could not be read or written, in English. A fault names one by its `reason`. */
export const DISK_REASONS = {
  inTheWay: 'a file or folder of that name is in the way. Move it, or choose another place.',
  forbidden: 'you do not have permission there. Choose another place.',
  full: 'the disk is full. Free some space, or choose another place.',
  missing: 'the folder is no longer there. Check that its drive is connected.',
  tooLong: 'the path is too long. Choose a folder with a shorter path.',
  busy: 'another program is using it. Close that program and try again.',
};
export type DiskReason = keyof typeof DISK_REASONS;

import { InvalidArgumentError, type Command } from 'commander';

export interface GlobalOptions {
  readonly json?: boolean;
  readonly library?: string;
}

export const globalOptions = (command: Command): GlobalOptions => command.optsWithGlobals<GlobalOptions>();

/** Text from a record could otherwise move the cursor or retitle the terminal. */
export const plain = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ');

export const print = (line: string): void => void process.stdout.write(`${line}\n`);

export const printJson = (value: object): void => print(JSON.stringify(value));

/** Reports a failure that does not stop the rest of the work. The command then exits with status 1. */
export function complain(message: string): void {
  process.stderr.write(`sakiyomi: ${plain(message)}\n`);
  process.exitCode = 1;
}

/** Reports what was lost or guessed in a file. The exit status stays as it is. */
export const warn = (file: string, message: string): void =>
  void process.stderr.write(`sakiyomi: ${plain(`${file}: warning: ${message}`)}\n`);

export const some = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Parses an option that is a whole number. */
export const wholeNumber =
  (max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    const range = max === Number.MAX_SAFE_INTEGER ? '0 or more' : `from 0 to ${max}`;
    throw new InvalidArgumentError(`Expected a whole number, ${range}.`);
  };

/** Parses an argument that may not be blank, as it is when a script's variable is unset. */
export const someText =
  (maxLength = Infinity) =>
  (text: string): string => {
    if (text.trim() === '') throw new InvalidArgumentError('It is blank.');
    if (text.length > maxLength)
      throw new InvalidArgumentError(`It may have ${maxLength} characters at most.`);
    return text;
  };

import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { draftPathOf, isRunning, makeFolder, namesIn, sweepDrafts } from './drafts.ts';
import { codeOf, elsewhere, empty, explain, missing, unwritable } from './faults.ts';

/**
 * SQLite's locks and its log's index do not reach across a network or a syncing service, so two computers that had
 * one library open would ruin it. Each process therefore leaves a claim beside the library while it has it open.
 */
export interface LibraryClaim {
  /** What to open: the library, or a private copy of one that may not be written. */
  readonly file: string;
  readonly isReadOnly: boolean;
  readonly release: () => void;
}

/** A claim is an empty file, named by the process, a random word and the computer. */
const CLAIM = /^(\d+)\.[\da-f]+@([\w.-]+)$/;
const COPY_PREFIX = 'sakiyomi-read-only-';

export const claimFolder = (file: string): string => `${file}.in-use`;

const thisComputer = (): string => hostname().replace(/[^\w.-]/g, '_') || 'unnamed';

const claimsOn = (file: string): { path: string; pid: number; computer: string }[] =>
  namesIn(claimFolder(file)).flatMap((name) => {
    const parts = CLAIM.exec(name);
    return parts ? { path: join(claimFolder(file), name), pid: Number(parts[1]), computer: parts[2] } : [];
  });

/** A claim never lapses: the other computer may be asleep, with work that has not reached this one. */
export function checkNotElsewhere(file: string): void {
  const other = claimsOn(file).find(({ computer }) => computer !== thisComputer());
  if (other) throw elsewhere(file, other.computer, claimFolder(file));
}

/** Refuses a library that has gone. It opens nothing: SQLite would delete the log of an empty file. */
export function checkPresent(file: string): void {
  if (!existsSync(file)) throw missing(file);
  if (statSync(file).size === 0) throw empty(file);
}

/** For when the user says that the other computer no longer has the library open. */
export function dropOtherClaims(file: string): void {
  for (const { path, computer } of claimsOn(file)) if (computer !== thisComputer()) rmSync(path);
}

function stake(file: string): LibraryClaim {
  const path = join(claimFolder(file), `${process.pid}.${randomUUID().slice(0, 8)}@${thisComputer()}`);
  for (const claim of claimsOn(file)) {
    if (claim.computer === thisComputer() && !isRunning(claim.pid)) rmSync(claim.path, { force: true });
  }
  while (!existsSync(path)) {
    makeFolder(dirname(path));
    try {
      writeFileSync(path, '');
    } catch (error) {
      // Another process has just removed the folder, with its own claim.
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
  function release(): void {
    try {
      rmSync(path, { force: true });
      rmdirSync(dirname(path));
    } catch {
      // The folder holds another claim, or its drive is gone.
    }
  }
  return { file, isReadOnly: false, release };
}

/** Even to read a library, SQLite must write beside it, and one of an older format must be migrated. */
async function privateCopy(file: string): Promise<LibraryClaim> {
  sweepDrafts(tmpdir(), COPY_PREFIX);
  const folder = draftPathOf(join(tmpdir(), COPY_PREFIX + randomUUID()));
  const copy = join(folder, basename(file));
  const release = (): void => rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { mode: 0o700 });
  try {
    for (const suffix of ['', '-wal'].filter((each) => existsSync(file + each))) {
      await copyFile(file + suffix, copy + suffix);
      await chmod(copy + suffix, 0o600);
    }
  } catch (error) {
    release();
    throw explain(file, error);
  }
  return { file: copy, isReadOnly: true, release };
}

export async function claim(file: string, mayCreate: boolean): Promise<LibraryClaim> {
  if (!mayCreate) checkPresent(file);
  checkNotElsewhere(file);
  const exists = existsSync(file);
  if (exists && !statSync(file).isFile()) throw unwritable(file);
  try {
    if (exists) accessSync(file, constants.W_OK);
    sweepDrafts(dirname(file), `${basename(file)}.`);
    return stake(file);
  } catch (error) {
    if (exists && ['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error))) return privateCopy(file);
    throw explain(file, error);
  }
}

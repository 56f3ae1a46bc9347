import { Command } from 'commander';
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Fault } from '../../core/fault.ts';
import { backupFolder, keepLocally } from '../../db/backups.ts';
import { missing } from '../../db/faults.ts';
import { badBackup, restoreBackup } from '../../db/restore.ts';
import { Preferences } from '../backend/app/preferences.ts';
import { dataFolder } from '../backend/data-folder.ts';
import { LibraryPlace } from '../backend/storage/place.ts';
import { globalOptions, print, printJson } from './context.ts';

function printBackups({ file, backups }: LibraryPlace, json: boolean | undefined): void {
  if (backups.length === 0)
    throw new Fault('library.noBackups', `There is no backup in ${backupFolder(file)}.`);
  if (json) return backups.forEach((backup) => printJson(backup));
  print(`The backups of ${file}, newest first:`);
  for (const { name } of backups) print(`  ${name}`);
  print('To go back to one, run this command again with its name.');
}

/** It opens no backend, since the library may be past opening. */
async function restore(name: string | undefined, _: unknown, self: Command): Promise<void> {
  const { json, library } = globalOptions(self);
  const place = new LibraryPlace(new Preferences(dataFolder()), library && resolve(library));
  const { file } = place.find();
  if (name === undefined) return printBackups(place, json);
  const backup = existsSync(name) ? resolve(name) : place.backups.find((each) => each.name === name)?.path;
  if (!backup) throw badBackup(name);
  if (!existsSync(dirname(file))) throw missing(file);
  const damaged = await restoreBackup(file, backup);
  keepLocally(file, place.localBackups);
  if (json) printJson({ library: file, backup, damaged });
  else
    print(`Restored ${file} from ${backup}.${damaged ? ` The damaged library is kept as ${damaged}.` : ''}`);
}

export const command = (): Command =>
  new Command('restore')
    .description('list the backups of the library, or go back to one')
    .argument('[backup]', 'a name from the list, or the path of a backup')
    .action(restore);

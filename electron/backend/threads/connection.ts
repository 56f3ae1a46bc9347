import { checkNotElsewhere, checkPresent } from '../../../db/claim.ts';
import { openLibrary, openReader, reading, writing, type Db } from '../../../db/open.ts';
import { dataVersion, reads, writes } from '../../../db/operations.ts';
import { CLOSE, DATA_VERSION, type Performer, type Role } from './operations.ts';

type Operations = Readonly<Record<string, (db: Db, input: never) => unknown>>;

export function startConnection({
  role,
  file,
  mayCreate = false,
}: Exclude<Role, { role: 'engine' }>): Performer {
  const db = role === 'writer' ? openLibrary(file, mayCreate) : openReader(file);
  const operations: Operations = role === 'writer' ? writes : reads;
  const inTransaction = role === 'writer' ? writing : reading;
  return ({ name, input }) => {
    if (name === CLOSE) return void db.close();
    // SQLite would go on writing to a file that has been deleted, or that another computer has taken over.
    if (role === 'writer') {
      checkPresent(file);
      checkNotElsewhere(file);
    }
    if (name === DATA_VERSION) return dataVersion(db);
    return inTransaction(db, (): unknown => Reflect.apply(operations[name], undefined, [db, input]));
  };
}

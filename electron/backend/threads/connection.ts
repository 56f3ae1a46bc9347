import { openReader, openWriter, reading, writing, type Db } from '../../../db/open.ts';
import { dataVersion, reads, writes } from '../../../db/operations.ts';
import { CLOSE, DATA_VERSION, type Performer } from './operations.ts';

type Operations = Readonly<Record<string, (db: Db, input: never) => unknown>>;

export function connect(role: 'reader' | 'writer', file: string): Performer {
  const db = role === 'writer' ? openWriter(file) : openReader(file);
  const operations: Operations = role === 'writer' ? writes : reads;
  const inTransaction = role === 'writer' ? writing : reading;
  return ({ name, input }) => {
    if (name === CLOSE) return void db.close();
    if (name === DATA_VERSION) return dataVersion(db);
    return inTransaction(db, () => operations[name](db, input as never));
  };
}

/** `migration` and `restore` are made just before one. */
export type BackupReason = 'daily' | 'manual' | 'migration' | 'restore';

export interface Backup {
  /** The file's name in the folder of backups. */
  readonly name: string;
  /** ISO, in UTC. */
  readonly time: string;
  readonly reason: BackupReason;
  readonly bytes: number;
}

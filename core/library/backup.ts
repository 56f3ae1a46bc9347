/** `migration`, `restore` and `move` are made at one. `replaced` is a library that another took the place of. */
export const BACKUP_REASONS = ['daily', 'manual', 'migration', 'restore', 'move', 'replaced'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface Backup {
  /** The file's name in a folder of backups. */
  readonly name: string;
  /** ISO, in UTC. */
  readonly time: string;
  readonly reason: BackupReason;
  readonly bytes: number;
  readonly path: string;
}

/** What only the desktop can do. Without it, the page picks and saves by the browser's means. */
export interface Dialogs {
  /** The paths that the user chose, if any. */
  pick(kind: 'files' | 'folder'): Promise<string[]>;
  /** Where the user wants a file of that name, or null. */
  chooseDestination(name: string): Promise<string | null>;
  reveal(path: string): void;
}

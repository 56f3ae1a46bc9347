import type { FileHandle } from '../../core/contract/values.ts';

/** What differs between the desktop and a browser. Files and folders are opaque handles. */
export interface Host {
  /** Empty if the user chose none. */
  pickFiles(): Promise<FileHandle[]>;
  pickFolder(): Promise<FileHandle | null>;
  /** One file that is used where it lies, such as a program. `title` says what is wanted. */
  pickInstalled(title: string): Promise<FileHandle | null>;
  /** The files and folders of a drop. It must be called during the `drop` event itself. */
  receiveDrop(transfer: DataTransfer): Promise<FileHandle[]>;
  /** Offers the user data that the page made. Answers false if they declined it. */
  save(name: string, data: Blob | string): Promise<boolean>;
  /** The same for a file that the backend made. */
  saveFile(file: FileHandle): Promise<boolean>;
  /** Absent where the host cannot show a file in the file manager. */
  readonly revealLibrary?: () => Promise<void>;
}

const MEGABYTE = 1024 * 1024;

/** What the readers refuse. Each is far above real use; docs/formats.md gives the reasons. */
export const LIMITS = {
  fileBytes: 100 * MEGABYTE,
  /** In one record. The largest joseki dictionaries have about 100,000. */
  nodes: 300_000,
  /** Property values in one record, a rectangle of points counting as all its points. */
  values: 2_000_000,
  /** In one comment, or any other value: a book's worth. */
  valueCharacters: 1_000_000,
  /** In all the comments of one record. */
  commentCharacters: 10_000_000,
  zipUnpackedBytes: 4096 * MEGABYTE,
  zipEntries: 1_000_000,
  /** The outermost zip is 1. */
  zipDepth: 3,
} as const;

export const inMegabytes = (bytes: number): number => Math.round(bytes / MEGABYTE);

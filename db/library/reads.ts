export const libraryReads = {};

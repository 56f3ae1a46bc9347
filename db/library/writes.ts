export const libraryWrites = {};

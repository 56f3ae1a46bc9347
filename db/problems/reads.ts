export const problemsReads = {};

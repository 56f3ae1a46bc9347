export const problemsWrites = {};

export const findingsWrites = {};

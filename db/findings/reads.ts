export const findingsReads = {};

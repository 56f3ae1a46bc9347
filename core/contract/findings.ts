export const findingsContract = {};

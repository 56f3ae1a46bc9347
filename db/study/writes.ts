export const studyWrites = {};

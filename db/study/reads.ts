export const studyReads = {};

export const studyContract = {};

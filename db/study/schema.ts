export const studySchema = '';

export const findingsSchema = '';

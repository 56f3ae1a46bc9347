export const problemsSchema = '';

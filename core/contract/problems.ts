export const problemsContract = {};

export const problemsTasks = {};

export const libraryTasks = {};

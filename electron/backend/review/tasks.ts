export const reviewTasks = {};

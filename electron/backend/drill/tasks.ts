export const drillTasks = {};

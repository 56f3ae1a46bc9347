export const findingsTasks = {};

export const reviewWrites = {};

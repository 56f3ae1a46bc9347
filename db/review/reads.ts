export const reviewReads = {};

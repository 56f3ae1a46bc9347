export const reviewSchema = '';

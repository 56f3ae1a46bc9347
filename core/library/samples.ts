/** Black and White in the games that a new library starts with. */
export const SAMPLE_PLAYERS = ['GNU Go A', 'GNU Go B'] as const;

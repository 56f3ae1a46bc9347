export const reviewSchema = `
-- The groups of a game that the user has marked dead or alive, as a JSON array, the latest last.
CREATE TABLE game_rulings (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  rulings TEXT NOT NULL
) STRICT;
`;

// SQL about the mistakes of the game in `games`. In a game of the user's only theirs count, and in any other, both sides'.

const MISTAKES = `FROM mistakes WHERE game = games.id AND (
  (colour = 1 AND black IN my_names) OR (colour = -1 AND white IN my_names)
  OR ((black IN my_names) IS NOT 1 AND (white IN my_names) IS NOT 1))`;

/** Null until the game has been scanned. */
export const MISTAKE_COUNT = `(SELECT (SELECT count(*) ${MISTAKES}) FROM scans WHERE scans.game = games.id)`;
export const LARGEST_STAKE = `(SELECT max(stake) ${MISTAKES})`;
/** As JSON. */
export const COSTLIEST = `(SELECT json_object('move', move, 'stake', stake, 'cause', cause) ${MISTAKES}
  ORDER BY stake DESC, move LIMIT 1)`;
/** Takes the cause. */
export const HAS_CAUSE = `EXISTS (SELECT 1 ${MISTAKES} AND cause = ?)`;

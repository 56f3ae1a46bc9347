/** Glickman's Glicko-2 system, after his "Example of the Glicko-2 system". Ratings are on the Glicko scale. */
export interface Rating {
  readonly value: number;
  readonly deviation: number;
  readonly volatility: number;
}

export type RatedOpponent = Omit<Rating, 'volatility'>;

export interface RatedGame {
  readonly opponent: RatedOpponent;
  /** 1 is a win, 0 a loss. */
  readonly score: number;
}

export const MAX_DEVIATION = 350;

const SCALE = 400 / Math.LN10;
/** Limits how fast volatility changes. Glickman advises 0.3 to 1.2, and his example uses this. */
const TAU = 0.5;
const TOLERANCE = 1e-6;

const weightOf = ({ deviation }: RatedOpponent): number =>
  1 / Math.sqrt(1 + (3 * (deviation / SCALE) ** 2) / Math.PI ** 2);

export const expectedScore = (value: number, opponent: RatedOpponent): number =>
  1 / (1 + Math.exp((-weightOf(opponent) * (value - opponent.value)) / SCALE));

/** Step 5 of the method: a root found by the Illinois algorithm. */
function nextVolatility(volatility: number, phi: number, variance: number, improvement: number): number {
  const start = Math.log(volatility ** 2);
  const spread = phi ** 2 + variance;
  const excess = improvement ** 2 - spread;
  const f = (x: number): number =>
    (Math.exp(x) * (excess - Math.exp(x))) / (2 * (spread + Math.exp(x)) ** 2) - (x - start) / TAU ** 2;

  let a = start;
  let b = excess > 0 ? Math.log(excess) : start - TAU;
  while (excess <= 0 && f(b) < 0) b -= TAU;
  let fa = f(a);
  let fb = f(b);
  while (Math.abs(b - a) > TOLERANCE) {
    const c = a + ((a - b) * fa) / (fb - fa);
    const fc = f(c);
    if (fc * fb <= 0) [a, fa] = [b, fb];
    else fa /= 2;
    [b, fb] = [c, fc];
  }
  return Math.exp(a / 2);
}

/** The rating after periods with no games: the same value, less sure. */
export function afterRest(rating: Rating, periods: number): Rating {
  const deviation = Math.sqrt(rating.deviation ** 2 + periods * (rating.volatility * SCALE) ** 2);
  return { ...rating, deviation: Math.min(deviation, MAX_DEVIATION) };
}

/** The rating after one period's games. */
export function afterGames(rating: Rating, games: readonly RatedGame[]): Rating {
  if (games.length === 0) return afterRest(rating, 1);
  let information = 0;
  let surprise = 0;
  for (const { opponent, score } of games) {
    const expected = expectedScore(rating.value, opponent);
    information += weightOf(opponent) ** 2 * expected * (1 - expected);
    surprise += weightOf(opponent) * (score - expected);
  }
  const phi = rating.deviation / SCALE;
  const volatility = nextVolatility(rating.volatility, phi, 1 / information, surprise / information);
  const nextPhi = 1 / Math.sqrt(1 / (phi ** 2 + volatility ** 2) + information);
  return { value: rating.value + SCALE * nextPhi ** 2 * surprise, deviation: SCALE * nextPhi, volatility };
}

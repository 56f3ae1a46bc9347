interface ResultWords {
  readonly draw: string;
  /** Black's and White's. */
  readonly colours: readonly [string, string];
  /** By resignation, on time, by forfeit, and in a way that is not known. */
  readonly ways: Readonly<Record<'R' | 'T' | 'F' | '', string>>;
  readonly margin: (points: number, andAHalf: boolean) => string;
}

/** Words a result in SGF's standard form, for the languages that name the winner and then the way. */
export const resultIn =
  ({ draw, colours, ways, margin }: ResultWords) =>
  (result: string): string => {
    const [, winner, way] = /^([BW])\+([RTF]?|[\d.]+)$/.exec(result) ?? [];
    if (!winner) return result === '0' ? draw : result;
    const isHalf = Number(way) % 1 === 0.5;
    const how =
      way in ways ? ways[way as keyof typeof ways] : margin(Number(way) - (isHalf ? 0.5 : 0), isHalf);
    return colours[winner === 'B' ? 0 : 1] + how;
  };

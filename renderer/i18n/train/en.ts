import { counted, formatNumber } from '../format.ts';

export const en = {
  guestMode: 'Guest mode',
  techniques: 'Techniques and drills',
  streak: (days: number) => `${counted(days, 'day')} in a row`,
  rating: (rating: string) => `Rating ${rating}`,
  welcome: {
    question: 'New to Go, or about what rank?',
    ranks: {
      new: 'New to Go',
      '20k': '20 kyu',
      '15k': '15 kyu',
      '10k': '10 kyu',
      '5k': '5 kyu',
      '1k': '1 kyu',
      '1d': '1 dan',
      '3d': '3 dan or more',
    },
    skip: 'Skip',
    new: 'Welcome. You start with the first steps.',
    skipped: 'The first ten problems will find your level.',
    rank: (rank: string) => `Your problems start at about ${rank}.`,
  },
  today: {
    first: {
      title: 'Read first, then play.',
      text: 'A few problems a day teach you to see a capture at a glance. The first ten find your level, and any move that works is right.',
    },
    guest: {
      title: 'Take a seat.',
      text: 'Ten problems for a guest, from easy to hard. Nothing is recorded until guest mode is turned off.',
    },
    newcomer: {
      title: 'Start with one stone.',
      text: 'Liberties, atari and your first captures, on the board and in a few minutes. Nothing here is scored.',
    },
    fromRank: (rank: string) =>
      `Your problems start at about ${rank}, and follow your results from there. Any move that works is right.`,
    weak: {
      games: (name: string) => `Extra work on “${name}”, which has cost you most in your recent games.`,
      drills: (name: string) => `Extra work on “${name}”, which you miss most in drills.`,
      both: (name: string) => `Extra work on “${name}”, your weak point in both games and drills.`,
    },
    fedBy: (titles: string) => `Every other new problem comes from ${titles}.`,
    fedByMany: (count: number) => `Every other new problem comes from ${formatNumber(count)} of your books.`,
    waiting: (count: number) => `${counted(count, 'problem')} for today`,
    toGo: (count: number) => `${counted(count, 'problem')} to go`,
    mixed: 'Reviews before you forget them, and new problems near your level.',
    withMine: (count: number) =>
      `Chosen for your level, with ${counted(count, 'new miss', 'new misses')} from your own games.`,
    over: 'Done for today.',
    tomorrow: (reviews: number): string =>
      reviews > 0 ? `Tomorrow brings ${counted(reviews, 'review')}.` : 'No reviews are waiting for tomorrow.',
    counts: (due: number, fresh: number) => `${formatNumber(due)} due · ${formatNumber(fresh)} new`,
  },
  card: {
    solved: (solved: number, total: number) => `${formatNumber(solved)} of ${formatNumber(total)} solved`,
    start: 'Start',
    untried: 'Not yet tried',
    lately: (right: number, total: number) =>
      `${formatNumber(right)} of the last ${formatNumber(total)} right`,
    practise: 'Practise',
    learn: 'Learn',
    levels: 'Practise at a level',
    myLevel: 'Practise at my level',
    course: 'The course',
    courseDone: 'The course (finished)',
    named: (action: string, technique: string) => `${action}: ${technique}`,
  },
  mine: {
    empty:
      'Import your games and say which player you are. The captures that you missed become problems here.',
    found: (total: number, solved: number) =>
      `${counted(total, 'miss', 'misses')} of your own, ${formatNumber(solved)} solved. Once solved, each comes back on the whole board, unmarked.`,
    noneYet: 'No misses of yours have been found so far. Import more games, and any new ones appear here.',
    guess: (name: string, games: number) =>
      `${name} plays in ${counted(games, 'game')} of your library. If that is you, your misses come into Today.`,
    thatIsMe: 'That is me',
    otherName: 'Another name',
    tryOthers: 'Try other players’ misses',
    import: 'Import my games',
    drill: 'Drill my misses',
  },
  rush: {
    rules: 'Three minutes or three misses, getting harder as you go.',
    start: 'Start a Rush',
    today: 'Best today',
  },
};

export type Messages = typeof en;

import { counted } from '../format.ts';

export const en = {
  failed: 'Your history could not be read',
  empty: {
    title: 'No practice yet',
    text: 'Solve a few problems, and your rating, your accuracy and your days of practice appear here.',
  },
  start: 'Start with Today',
  export: 'Export history',
  more: 'More',
  rebuild: 'Recalculate from the history',
  rebuilt: 'The schedule and the ratings were worked out again.',
  asTable: 'Table',
  date: 'Date',
  rating: {
    title: 'Rating',
    choose: 'Rating to show',
    overall: 'Overall',
    deviation: 'Uncertainty',
    provisional: 'Still a guess. It settles as you solve more.',
    noRank: 'On these problems only: it is not a kyu or dan rank.',
    summary: (from: string, to: string) => `From ${from} to ${to}. The band is the uncertainty.`,
    none: 'Rush and problems from games are not rated. Solve a few in Today to get a rating.',
  },
  categories: {
    title: 'By technique',
    caption: (count: number) =>
      `First tries, up to the last ${count} in each. Time is the median of those solved.`,
    name: 'Technique',
    accuracy: 'Accuracy',
    speed: 'Time',
    weakest: 'Weakest',
  },
  calendar: {
    title: 'Days of practice',
    problems: 'Problems',
    summary: (problems: number, days: number, streak: number) =>
      `${counted(problems, 'problem')} on ${counted(days, 'day')}${streak > 1 ? `, the last ${streak} in a row` : ''}.`,
  },
  coming: {
    title: 'Coming reviews',
    reviews: 'Reviews',
    summary: (reviews: number, days: number, amount: number) =>
      `${counted(reviews, 'review')} in the next ${days} days, never more than ${amount} a day.`,
  },
  losses: {
    title: 'What I lose games by',
    causes: {
      weakGroups: 'not seeing that a group of yours is weak',
      kills: 'missing kills',
      races: 'losing capturing races',
      ladders: 'misreading ladders',
      captures: 'missing captures',
      wholeBoard: 'choices on the whole board',
    },
    worst: (cause: string, points: string): string =>
      `You lose most by ${cause}: about ${points} points a game.`,
    cause: 'Cause',
    columns: ['Points a game', 'Mistakes'],
    caption: (games: number): string =>
      `Your own marked moves, estimates too, over ${counted(games, 'scanned game')}.`,
    train: (cause: string): string => `Train: ${cause.toLowerCase()}`,
    none: (games: number): string => `No mistake of yours was found in ${counted(games, 'scanned game')}.`,
  },
  missed: {
    title: 'What I keep missing',
    caption: 'Your misses in games, by the technique that decides the fight.',
    columns: ['Misses', 'Solved since'],
  },
  misses: {
    title: 'Mistakes over time',
    text: 'Your marked moves, per 100 of your moves, in games that have a date. This is the line that the drills should bring down.',
    undated: 'No trend is drawn until your games carry at least two different dates.',
    none: 'It is drawn once your own games are imported and scanned.',
    columns: ['Games', 'Your moves', 'Misses', 'Per 100 moves'],
    summary: (games: number, from: string, to: string): string =>
      games === 1 ? `${to} in one game.` : `From ${from} to ${to}, over ${counted(games, 'game')}.`,
  },
};

export type Messages = typeof en;

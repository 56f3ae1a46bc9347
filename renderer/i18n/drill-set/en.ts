import { counted, formatNumber } from '../format.ts';

export const en = {
  sets: {
    today: 'Today',
    practice: 'Mixed practice',
    mine: 'From my games',
    rush: 'Rush',
    one: 'Problem',
    book: 'Book',
    basics: 'First captures',
    misses: 'A second look',
  },
  guest: 'Not recorded',
  inBook: (number: number, total: number) => `Problem ${formatNumber(number)} of ${formatNumber(total)}`,
  theirs: 'Another player missed this one.',
  dealing: 'Choosing a problem…',
  failed: 'The next problem could not be fetched',
  place: (count: number, total: number) => `${formatNumber(count)} of ${formatNumber(total)}`,
  end: 'End',
  finish: 'Finish',
  done: 'Done',
  suspend: 'Suspend',
  resume: 'Put back in my sets',
  suspended: 'Suspended. It stays under Problems, but no set will deal it.',
  resumed: 'The problem is back in your sets.',
  dismiss: 'Not a mistake',
  restore: 'Count as a mistake',
  dismissed: 'Taken out of Today, the timeline and Progress.',
  restored: 'It counts as a mistake again.',
  solved: 'Solved',
  hinted: 'With a hint',
  missed: 'Missed',
  misses: 'Misses',
  meanTime: 'Time a problem',
  rating: 'Rating',
  inThisSet: (change: string) => `${change} in this set`,
  tomorrow: 'Reviews tomorrow',
  problems: 'The problems',
  problemsHint: 'Open any for a second look. Only the first try of the day counts.',
  reviewMisses: (count: number): string => (count === 1 ? 'Review the miss' : `Review the ${count} misses`),
  keepPractising: 'Keep practising',
  goOn: 'Go on with Today',
  another: 'Another set',
  toTrain: 'Back to Train',
  remarks: {
    guest: 'Guest mode: nothing was recorded.',
    clean: 'Every one solved at the first try.',
    missesReturn: (count: number): string =>
      count === 1
        ? 'The one you missed comes back tomorrow.'
        : `The ${count} you missed come back from tomorrow.`,
    missesAside: 'What you missed is set aside, and will not come back.',
    dayDone: (outcome: string) => `That is all for today. ${outcome}`,
    best: 'A new personal best.',
    threeMisses: 'Three misses end the run.',
    rushOver: 'The run is over.',
  },
  rush: {
    time: 'Time left',
    secondsLeft: (seconds: number) => `${counted(seconds, 'second')} left`,
    misses: (count: number, limit: number) => `${count} of ${limit} misses`,
    weekBest: 'Best in 7 days',
    best: 'Best ever',
    again: 'Rush again',
  },
  nothing: {
    today: {
      title: 'Nothing more for today',
      text: 'Come back tomorrow, or go on with some mixed practice.',
    },
    practice: {
      title: 'No problems of this kind',
      text: 'Choose another level or category. Suspended problems can be put back under Problems.',
    },
    mine: {
      title: 'No misses from your games yet',
      text: 'Import your games and say which player you are. The captures that you missed then appear here.',
    },
    rush: {
      title: 'No problems for a Rush',
      text: 'Suspended problems can be put back under Problems.',
    },
    book: {
      title: 'Nothing to drill here',
      text: 'The book is gone, or its problems are suspended or have no answers yet.',
    },
    basics: {
      title: 'No captures in one move',
      text: 'Suspended problems can be put back under Problems.',
    },
    one: {
      title: 'This problem is not in the library',
      text: 'It may have been deleted, or its game may have been. Your history with it is kept.',
    },
  },
};

export type Messages = typeof en;

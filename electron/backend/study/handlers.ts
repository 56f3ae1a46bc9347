import type { studyContract } from '../../../core/contract/study.ts';
import type { LocalTime } from '../../../core/study/day.ts';
import type { Handlers, Services } from '../services.ts';

const newSeed = (): number => Math.floor(Math.random() * 2 ** 30);

export function studyHandlers({
  engine,
  read,
  write,
  changed,
  settings,
}: Services): Handlers<typeof studyContract> {
  const announce = (): void => changed('attempts');
  const announceBooks = (): void => changed('books');

  async function planAt(now: LocalTime): Promise<{ now: LocalTime; amount: number }> {
    if (await read('hasClockJumped', now)) await write('noteDate', now);
    return { now, amount: settings().dailyAmount };
  }

  return {
    'study.overview': async (now) => read('studyOverview', await planAt(now)),
    'study.deal': async (input) =>
      read('dealProblem', { ...input, ...(await planAt(input.now)), guest: settings().guest }),
    'study.course': async ({ now, category }) =>
      read('studyCourse', { ...(await planAt(now)), category, guest: settings().guest }),
    'study.record': (attempt) =>
      settings().guest ? undefined : write('recordAttempt', attempt).then(announce),
    'study.suspend': (input) => write('suspendProblems', input).then(announce),
    'study.progress': async (now) => read('studyProgress', await planAt(now)),
    'study.history': () => read('historyCsv', null),
    'study.rebuild': () => write('rebuildStudy', null).then(announce),
    'study.start': (input) => write('setStart', input).then(announce),

    'books.list': () => read('listBooks', null),
    'books.contents': (book) => read('bookContents', book),
    'books.feed': (input) => write('feedBook', input).then(announceBooks),
    'books.rename': (input) => write('renameBook', input).then(announceBooks),
    'books.keepPlace': (input) =>
      settings().guest ? undefined : write('keepPlace', input).then(announceBooks),
    'books.delete': (book) => write('deleteBook', book).then(() => changed('books', 'problems')),
    'books.saveSet': (input) => write('saveSet', input).finally(announceBooks),
    'books.takeFromSet': (input) => write('takeFromSet', input).then(announceBooks),

    async 'quiz.make'({ quiz, seen }, { signal }) {
      const seed = newSeed();
      if (quiz === 'notice')
        return engine('makeNoticeQuiz', { games: await read('quizGames', seen), seed }, { signal });
      const category = quiz === 'ladder' ? 'shicho' : 'life-and-death';
      const problems = await read('quizProblems', { category, seen, guest: settings().guest });
      return engine(quiz === 'ladder' ? 'makeLadderQuiz' : 'makeLifeQuiz', { problems, seed }, { signal });
    },
    'quiz.judge': (input, { signal }) => engine('judgeNotice', input, { signal }),
    'quiz.record': (answer) => (settings().guest ? undefined : write('recordAnswer', answer).then(announce)),
    'firstCapture.reply': (turn, { signal }) =>
      engine('firstCaptureMove', { ...turn, seed: newSeed() }, { signal }),
  };
}

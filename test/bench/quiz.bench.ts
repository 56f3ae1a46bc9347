import { seededRandom, shuffled } from '../../core/random.ts';
import { makeNoticeQuiz } from '../../core/study/quiz/notice.ts';
import type { Quiz } from '../../core/study/quiz/quiz.ts';
import { makeLadderQuiz, makeLifeQuiz } from '../../core/study/quiz/status.ts';
import SAMPLES from '../../db/library/samples.json' with { type: 'json' };
import { bundledProblems } from '../../db/pack/index.ts';
import { cpuMs } from './timing.ts';

const QUESTIONS = 24;
const random = seededRandom(1);
const pack = bundledProblems();
const games = SAMPLES.map((sgf, index) => ({ game: index + 1, sgf }));
const problemsOf = (category: string) =>
  shuffled(
    pack.filter((each) => each.category === category),
    random,
  ).slice(0, 60);

function measure(make: (seed: number) => Quiz | null) {
  const answers: Record<string, number> = {};
  const times = Array.from({ length: QUESTIONS }, () =>
    cpuMs(() => {
      const quiz = make(Math.floor(random() * 2 ** 30));
      const answer = !quiz
        ? 'none made'
        : quiz.quiz !== 'notice'
          ? quiz.answer
          : quiz.fights.length > 0
            ? 'something'
            : 'nothing';
      answers[answer] = (answers[answer] ?? 0) + 1;
    }, 1),
  ).sort((a, b) => a - b);
  return {
    answers: JSON.stringify(answers),
    'median ms': Math.round(times[QUESTIONS / 2]),
    'most ms': Math.round(times[QUESTIONS - 1]),
  };
}

console.log(`${QUESTIONS} questions of each quiz, from the pack and the sample games; CPU time to make one`);
console.table({
  ladder: measure((seed) => makeLadderQuiz({ problems: problemsOf('shicho'), seed })),
  life: measure((seed) => makeLifeQuiz({ problems: problemsOf('life-and-death'), seed })),
  notice: measure((seed) => makeNoticeQuiz({ games: shuffled(games, random), seed })),
});

import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const ko: Messages = {
  failed: '기록을 읽지 못했습니다',
  empty: {
    title: '아직 연습 기록이 없습니다',
    text: '몇 문제를 풀면 레이팅, 정답률, 연습한 날이 여기에 나타납니다.',
  },
  start: '오늘의 문제 시작',
  export: '기록 내보내기',
  more: '더 보기',
  rebuild: '기록으로 다시 계산',
  rebuilt: '복습 일정과 레이팅을 다시 계산했습니다.',
  asTable: '표',
  date: '날짜',
  rating: {
    title: '레이팅',
    choose: '표시할 레이팅',
    overall: '종합',
    deviation: '오차',
    provisional: '아직 추정치입니다. 더 풀수록 안정됩니다.',
    noRank: '이 문제들에서의 값이며, 급수나 단이 아닙니다.',
    summary: (from, to) => `처음 ${from}, 지금 ${to}. 띠는 오차 범위입니다.`,
    none: '러시와 대국에서 나온 문제는 제외됩니다. 오늘의 문제를 풀면 레이팅이 생깁니다.',
  },
  categories: {
    title: '유형별',
    caption: (count) => `유형마다 최근 ${count}문제까지의 첫 시도입니다. 시간은 맞힌 문제의 중앙값입니다.`,
    name: '유형',
    accuracy: '정답률',
    speed: '시간',
    weakest: '약점',
  },
  calendar: {
    title: '연습한 날',
    problems: '문제 수',
    summary: (problems, days, streak) =>
      `${formatNumber(days)}일 동안 ${formatNumber(problems)}문제${streak > 1 ? `, ${streak}일 연속` : ''}.`,
  },
  coming: {
    title: '복습 일정',
    reviews: '복습',
    summary: (reviews, days, amount) =>
      `앞으로 ${days}일 동안 ${formatNumber(reviews)}문제, 하루 최대 ${amount}문제.`,
  },
  losses: {
    title: '내가 지는 이유',
    causes: {
      weakGroups: '내 약한 돌을 못 본 것',
      kills: '잡을 말을 놓친 것',
      races: '수상전에서 진 것',
      ladders: '축을 잘못 읽은 것',
      captures: '잡을 돌을 놓친 것',
      wholeBoard: '대세를 잘못 판단한 것',
    },
    worst: (cause, points) => `가장 큰 손해는 ${cause}으로, 한 판에 약 ${points}집입니다.`,
    cause: '원인',
    columns: ['한 판당 집', '실수'],
    caption: (games) => `분석한 ${formatNumber(games)}판에서 나온 내 실수이며, 추정도 포함합니다.`,
    train: (cause) => `훈련: ${cause}`,
    none: (games) => `분석한 ${formatNumber(games)}판에서 내 실수를 찾지 못했습니다.`,
  },
  missed: {
    title: '자주 놓치는 맥',
    caption: '대국에서 놓친 수를, 싸움을 가르는 맥에 따라 센 것입니다.',
    columns: ['놓친 수', '맞힌 문제'],
  },
  misses: {
    title: '실수의 추이',
    text: '날짜가 있는 대국에서 내가 둔 100수당 실수 횟수입니다. 훈련은 이 선을 낮추려고 하는 것입니다.',
    undated: '서로 다른 날짜의 대국이 둘 이상 있어야 추이를 그립니다.',
    none: '내 기보를 가져와 분석이 끝나면 그려집니다.',
    columns: ['대국', '내가 둔 수', '놓친 수', '100수당'],
    summary: (games, from, to) =>
      games === 1 ? `한 판에서 ${to}.` : `${formatNumber(games)}판에 걸쳐 처음 ${from}, 최근 ${to}.`,
  },
};

import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const ko: Messages = {
  guestMode: '손님 모드',
  techniques: '맥과 연습',
  streak: (days) => `${formatNumber(days)}일 연속`,
  rating: (rating) => `레이팅 ${rating}`,
  welcome: {
    question: '바둑이 처음인가요, 기력은 어느 정도인가요?',
    ranks: {
      new: '처음이에요',
      '20k': '20급',
      '15k': '15급',
      '10k': '10급',
      '5k': '5급',
      '1k': '1급',
      '1d': '1단',
      '3d': '3단 이상',
    },
    skip: '건너뛰기',
    new: '환영합니다. 첫걸음부터 시작합니다.',
    skipped: '처음 열 문제로 실력을 가늠합니다.',
    rank: (rank) => `${rank} 정도의 문제부터 시작합니다.`,
  },
  today: {
    first: {
      title: '먼저 읽고, 그다음 둔다.',
      text: '하루 몇 문제씩 풀면 잡을 돌이 한눈에 보입니다. 처음 열 문제로 실력을 가늠하며, 성립하는 수는 모두 정답입니다.',
    },
    guest: {
      title: '어서 앉으세요.',
      text: '손님을 위해 쉬운 것부터 열 문제를 냅니다. 손님 모드를 끌 때까지 아무것도 기록하지 않습니다.',
    },
    newcomer: {
      title: '돌 하나에서 시작합니다.',
      text: '활로와 단수, 첫 따내기를 판 위에서 몇 분 만에 배웁니다. 점수는 매기지 않습니다.',
    },
    fromRank: (rank) => `${rank} 정도의 문제로 시작해 결과에 맞춰 갑니다. 성립하는 수는 모두 정답입니다.`,
    weak: {
      games: (name) => `최근 대국에서 손해가 가장 컸던 ‘${name}’ 문제를 더 냅니다.`,
      drills: (name) => `연습에서 가장 많이 틀리는 ‘${name}’ 문제를 더 냅니다.`,
      both: (name) => `대국과 연습 모두에서 약점인 ‘${name}’ 문제를 더 냅니다.`,
    },
    fedBy: (titles) => `새 문제의 절반은 ${titles}에서 냅니다.`,
    fedByMany: (count) => `새 문제의 절반은 문제집 ${formatNumber(count)}권에서 냅니다.`,
    waiting: (count) => `오늘은 ${formatNumber(count)}문제`,
    toGo: (count) => `${formatNumber(count)}문제 남았습니다`,
    mixed: '잊기 전에 하는 복습과 실력에 맞는 새 문제입니다.',
    withMine: (count) =>
      `실력에 맞게 골랐습니다. 내 대국에서 놓친 수가 새로 ${formatNumber(count)}문제 있습니다.`,
    over: '오늘 분량을 마쳤습니다.',
    tomorrow: (reviews) =>
      reviews > 0 ? `내일 복습은 ${formatNumber(reviews)}문제입니다.` : '내일은 복습이 없습니다.',
    counts: (due, fresh) => `복습 ${formatNumber(due)} · 새 문제 ${formatNumber(fresh)}`,
  },
  card: {
    solved: (solved, total) => `${formatNumber(total)}문제 중 ${formatNumber(solved)} 맞힘`,
    start: '시작',
    untried: '아직 안 해 봄',
    lately: (right, total) => `최근 ${formatNumber(total)}문제 중 ${formatNumber(right)} 맞힘`,
    practise: '연습',
    learn: '배우기',
    levels: '레벨을 골라 연습',
    myLevel: '내 레벨로 연습',
    course: '강좌',
    courseDone: '강좌 (완료)',
    named: (action, technique) => `${action}: ${technique}`,
  },
  mine: {
    empty:
      '기보를 가져오고 어느 대국자가 나인지 알려 주세요. 잡을 수 있었는데 놓친 장면이 여기서 문제가 됩니다.',
    found: (total, solved) =>
      `내가 놓친 수 ${formatNumber(total)}개 중 ${formatNumber(solved)}개를 맞혔습니다. 한 번 맞힌 문제는 표시 없는 전체 판으로 다시 나옵니다.`,
    noneYet: '아직 놓친 수를 찾지 못했습니다. 기보를 더 가져오면 새로 찾은 것이 여기에 나타납니다.',
    guess: (name, games) =>
      `기보함에 ${name} 님의 대국이 ${formatNumber(games)}판 있습니다. 본인이라면 놓친 수가 오늘의 문제에 들어갑니다.`,
    thatIsMe: '저예요',
    otherName: '다른 이름',
    tryOthers: '다른 대국자가 놓친 수 풀기',
    import: '내 기보 가져오기',
    drill: '놓친 수 풀기',
  },
  rush: {
    rules: '3분이 지나거나 세 번 틀리면 끝납니다. 갈수록 어려워집니다.',
    start: '러시 시작',
    today: '오늘 최고',
  },
};

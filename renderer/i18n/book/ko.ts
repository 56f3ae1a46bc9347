import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const ko: Messages = {
  shelf: '내 책과 세트',
  emptyShelf:
    '문제 모음을 가져오면 여기에 책으로 놓입니다. 문제집에서 문제를 골라 세트로 저장할 수도 있습니다.',
  import: '문제집 가져오기',
  more: (count) => `더 보기 (${formatNumber(count)})`,
  inToday: '오늘의 문제에 넣기',
  unopened: {
    book: (count) => `${formatNumber(count)}문제짜리 책`,
    set: (count) => `${formatNumber(count)}문제 세트`,
  },
  place: (number, total) => `${formatNumber(total)}문제 중 ${formatNumber(number)}번 차례`,
  nothingToDrill: '아직 풀 수 있는 문제가 없습니다',
  begin: '시작',
  goOn: '이어 풀기',
  again: '처음부터',
  contents: '목차',
  chapters: '장',
  whole: '전체',
  untitled: '제목 없음',
  menu: '이름 바꾸기 또는 삭제',
  rename: '이름 바꾸기',
  name: '이름',
  nameTaken: '같은 이름의 세트가 있습니다.',
  remove: {
    book: {
      action: '책 삭제',
      question: '이 책을 삭제할까요?',
      consequence:
        '다른 책이나 세트에 없는 문제도 함께 삭제됩니다. 푼 기록은 남아 있어 다시 가져오면 되살아납니다.',
    },
    set: {
      action: '세트 삭제',
      question: '이 세트를 삭제할까요?',
      consequence: '문제와 푼 기록은 그대로 남습니다.',
    },
  },
  saveSet: '세트로 저장',
  addToSet: '세트에 추가',
  takeFromSet: '세트에서 빼기',
  saveTitle: (count) => `${formatNumber(count)}문제를 세트로 저장`,
  orAddTo: '이미 있는 세트에 추가할 수도 있습니다.',
  willAdd: '같은 이름의 세트에 추가합니다.',
  added: (count, title) => `${title}에 ${formatNumber(count)}문제를 추가했습니다.`,
  open: '열기',
  toProblems: '문제 고르기',
  empty: {
    title: '문제가 없습니다',
    text: '문제집에서 문제를 골라 세트에 추가해 주세요.',
  },
  gone: {
    title: '이 책은 없습니다',
    text: '삭제되었을 수 있습니다. 푼 기록은 남아 있습니다.',
  },
};

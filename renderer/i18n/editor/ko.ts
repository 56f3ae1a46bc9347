import { BLACK } from '../../../core/board/colour.ts';
import { formatList } from '../format.ts';
import type { Messages } from './en.ts';

export const ko: Messages = {
  title: '문제 만들기',
  editing: '문제 편집',
  board: '문제의 바둑판',
  back: '문제집으로',
  tool: '도구(1~4 키)',
  tools: { black: '흑돌', white: '백돌', target: '목표', erase: '지우기' },
  redo: '다시 실행',
  clear: '판 비우기',
  size: '바둑판 크기',
  toPlay: '둘 차례',
  goal: '목적',
  goals: { capture: '잡기', escape: '달아나기' },
  name: '제목(선택)',
  suggest: '목표 자동으로 찾기',
  noCandidate: (colour) => `목표로 삼을 ${colour === BLACK ? '흑' : '백'}돌이 없습니다.`,
  showLine: '수순 보기',
  saveAsNew: '새 문제로 저장',
  saveAndTry: '저장하고 풀기',
  saved: '문제를 저장했습니다.',
  known: '이미 만든 문제입니다.',
  open: '풀어 보기',
  missing: '그 문제는 이제 없습니다.',
  placed: (colour, vertex) => `${vertex}에 ${colour === BLACK ? '흑' : '백'}돌`,
  removed: (vertex) => `${vertex}의 돌을 치웠습니다`,
  marked: (vertex) => `${vertex}의 돌을 목표로 정했습니다`,
  unmarked: (vertex) => `${vertex}의 돌을 목표에서 뺐습니다`,
  reading: '수읽기 중…',
  states: {
    empty: {
      title: '돌을 놓으세요',
      text: '클릭하면 놓이고 다시 클릭하면 치워집니다. 지우기로 끌면 그 범위를 비웁니다.',
    },
    untargeted: { title: '목표를 표시하세요', text: '목표를 고른 뒤 잡거나 살릴 돌을 클릭하세요.' },
    breathless: { title: '활로가 없는 돌이 있습니다', text: '동그라미 친 돌이나 그 옆의 돌을 치우세요.' },
    unknown: { title: '끝까지 읽을 수 없습니다', text: '목표의 활로나 주변의 약한 돌을 줄이세요.' },
    ko: { title: '패밖에 안 됩니다', text: '문제에는 패 없이 성립하는 수가 있어야 합니다.' },
  },
  fails: {
    capture: { title: '잡을 수 없는 돌입니다', text: '공격하는 돌을 더하거나 수비하는 돌을 빼세요.' },
    escape: { title: '달아날 수 없는 돌입니다', text: '수비하는 돌을 더하거나 공격하는 돌을 빼세요.' },
  },
  settled: {
    capture: { title: '이미 죽은 돌입니다', text: '손을 빼도 잡히므로 문제가 되지 않습니다.' },
    escape: { title: '이미 안전한 돌입니다', text: '손을 빼도 잡히지 않으므로 문제가 되지 않습니다.' },
  },
  works: '성립합니다',
  answers: (vertices) =>
    vertices.length === 1 ? `첫수는 ${vertices[0]}뿐입니다.` : `${formatList(vertices)} 모두 성립합니다.`,
};

import { BLACK, type Colour } from '../../../core/board/colour.ts';
import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

const side = (colour: Colour) => (colour === BLACK ? '흑선' : '백선');

export const ko: Messages = {
  title: '문제집',
  count: (count) => `${formatNumber(count)}문제`,
  create: '문제 만들기',
  import: '가져오기',
  export: 'SGF 내보내기',
  print: '인쇄',
  exporting: '정해와 실패 수순을 읽는 중…',
  filters: {
    name: '필터',
    source: '출처',
    category: '유형',
    level: '레벨',
    status: '상태',
    collection: '모음',
    allSources: '모든 출처',
    allCategories: '모든 유형',
    allLevels: '모든 레벨',
    allStatuses: '모든 상태',
    allCollections: '모든 모음',
    other: '그 밖의 문제',
    clear: '필터 지우기',
  },
  sources: { pack: '기본 문제', mine: '내 대국에서', imported: '가져온 문제', own: '내가 만든 문제' },
  statuses: { new: '안 푼 문제', solved: '맞힘', missed: '틀림', suspended: '보류 중' },
  tasks: {
    capture: (colour) => `${side(colour)} 잡기`,
    escape: (colour) => `${side(colour)} 달아나기`,
    play: side,
  },
  noAnswer: '해답 없음',
  number: (number) => `${formatNumber(number)}번 문제`,
  selection: {
    select: (name) => `${name} 선택`,
    count: (count) => `${formatNumber(count)}문제 선택됨`,
    all: '모두 선택',
    none: '선택 해제',
    edit: '편집',
    suspend: '보류',
    resume: '다시 시작',
    suspended: (count) => `${formatNumber(count)}문제를 훈련에서 뺐습니다.`,
    resumed: (count) => `${formatNumber(count)}문제를 훈련에 다시 넣었습니다.`,
    game: '대국 열기',
    gameGone: '그 대국은 이제 기보함에 없습니다.',
    confirm: '문제를 삭제할까요?',
    consequence:
      '선택한 문제 가운데 직접 만들었거나 가져온 문제를 삭제합니다. 학습 기록은 남습니다. 나머지는 보류만 할 수 있습니다.',
    deleted: (count) => `${formatNumber(count)}문제를 삭제했습니다.`,
  },
  empty: {
    filtered: { title: '조건에 맞는 문제가 없습니다', text: '필터를 줄여 보세요.' },
    mine: {
      title: '내 대국에서 나온 문제가 아직 없습니다',
      text: '기보를 가져오고 내 이름을 알려 주세요. 놓친 잡는 수와 달아나는 수가 여기에 나옵니다.',
    },
    imported: {
      title: '가져온 문제가 아직 없습니다',
      text: '문제 SGF 파일을 가져오거나 창 아무 곳에나 끌어다 놓으세요.',
    },
    own: { title: '만든 문제가 아직 없습니다', text: '돌을 놓으면 정답은 수읽기로 찾아 줍니다.' },
    toLibrary: '기보함으로',
  },
  failed: '문제를 불러오지 못했습니다',
  sheet: {
    title: '인쇄용 문제지',
    hint: '해답은 마지막 쪽에 있습니다.',
    back: '문제집으로',
    previous: '이전 문제지',
    next: '다음 문제지',
    range: (first, last) => `${formatNumber(first)}~${formatNumber(last)}번`,
    answers: '해답',
    legend: '잡거나 살릴 돌에 세모 표시가 있습니다.',
    at: (move, label) => `${move}…${label}`,
    pass: (move) => `${move} 한 수 쉼`,
    also: (count) => `다른 첫수 ${count}가지도 성립`,
    goesOn: '이하 생략',
  },
};

import type { Messages } from './en.ts';

export const ko: Messages = {
  title: '설정',
  appearance: '화면과 소리',
  theme: '테마',
  themes: { system: '시스템', light: '밝게', dark: '어둡게' },
  language: '언어',
  systemLanguage: '시스템 설정 따름',
  coordinates: '바둑판 좌표',
  sound: '착수음',
  study: '학습',
  dailyAmount: '하루 분량',
  dailyHint: '‘오늘의 문제’에 담기는 문제 수이며 복습도 포함합니다.',
  problems: (count) => `${count}문제`,
  readingPractice: '수읽기 연습',
  readingHint: '새로 둔 돌이 보이지 않는 판에 수순을 끝까지 입력한 뒤 재생하며 채점합니다.',
  guest: '손님 모드',
  guestHint: '친구에게 보여 줄 때 씁니다. 아무것도 기록하지 않아 레이팅과 복습이 그대로 남습니다.',
  about: (version) =>
    `Sakiyomi ${version} · MIT 라이선스 · 오프라인으로 동작하며 아무것도 전송하지 않습니다.`,
};

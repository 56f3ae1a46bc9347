import { BLACK } from '../../../core/board/colour.ts';
import type { Messages } from './en.ts';

export const ko: Messages = {
  cancel: '취소',
  close: '닫기',
  save: '저장',
  delete: '삭제',
  undo: '실행 취소',
  retry: '다시 시도',
  loading: '불러오는 중…',
  colour: (colour) => (colour === BLACK ? '흑' : '백'),
  level: (level) => `레벨 ${level}`,
  categories: {
    basic: '따냄',
    'oi-otoshi': '촉촉수',
    'utte-gaeshi': '환격',
    geta: '장문',
    shicho: '축',
    'life-and-death': '사활',
    semeai: '수상전',
  },
  causes: {
    weakGroups: '내 약한 돌',
    kills: '놓친 사활',
    races: '수상전',
    ladders: '축',
    captures: '놓친 잡는 수',
    wholeBoard: '대세 판단',
  },
  unexpected: (cause) => `문제가 생겼습니다: ${cause}`,
  diskReasons: {
    inTheWay: '같은 이름의 파일이나 폴더가 있습니다. 옮기거나 다른 위치를 선택해 주세요.',
    forbidden: '그 위치에 접근할 권한이 없습니다. 다른 위치를 선택해 주세요.',
    full: '디스크가 가득 찼습니다. 공간을 비우거나 다른 위치를 선택해 주세요.',
    missing: '폴더를 찾을 수 없습니다. 드라이브가 연결되어 있는지 확인해 주세요.',
    tooLong: '경로가 너무 깁니다. 경로가 더 짧은 폴더를 선택해 주세요.',
    busy: '다른 프로그램이 쓰고 있습니다. 닫은 뒤 다시 시도해 주세요.',
  },
  faults: {
    disconnected: () => 'Sakiyomi가 멈췄습니다. 다시 실행해 주세요.',
    'worker-died': (p) => `작업이 중단되었습니다(${p.cause}). 다시 시도해 주세요.`,
    'handle-expired': (p) => `${p.name} 파일을 더는 쓸 수 없습니다. 다시 선택해 주세요.`,
    'cannot-read': (p) => `${p.file} 파일을 읽을 수 없습니다: ${p.cause}`,
    'cannot-write': (p) => `${p.file} 파일에 쓸 수 없습니다: ${p.cause}`,
    'upload-too-large': (p) => `${p.name} 파일이 ${p.limit}GB를 넘습니다.`,
    'library-in-use': () => '다른 프로그램이 기보함을 쓰고 있습니다. 닫은 뒤 다시 시도해 주세요.',
    'library.missing': (p) => `기보함 ${p.file} 파일이 없습니다. 드라이브에 있다면 연결해 주세요.`,
    'library.empty': (p) => `기보함 ${p.file} 파일이 비어 있습니다.`,
    'library.elsewhere': (p) =>
      `기보함이 ${p.computer}에서 열려 있습니다. 먼저 그곳의 Sakiyomi를 끝내 주세요.`,
    'settings.damaged': (p) => `설정 파일(${p.file})이 손상되었습니다.`,
    'library.damaged': (p) =>
      `기보함 ${p.file} 파일이 손상되어 그대로 두었습니다. ${p.backups}의 백업을 복원하거나 파일을 다른 곳으로 옮겨 주세요.`,
    'library.foreign': (p) =>
      `${p.file} 파일은 Sakiyomi 기보함이 아니어서 그대로 두었습니다. 다른 것을 고르거나 이 파일을 옮겨 주세요.`,
    'library.newer': (p) =>
      `기보함 ${p.file} 파일은 더 새로운 Sakiyomi로 만들었습니다. Sakiyomi를 업데이트해 주세요.`,
    'library.unwritable': (p) =>
      `기보함 ${p.file} 파일에 쓸 수 없습니다. 파일과 폴더의 권한을 확인해 주세요.`,
    'library.full': () =>
      '디스크가 가득 찼거나 고장 났습니다. 저장된 내용은 안전하니 공간을 확보한 뒤 다시 시도해 주세요.',
    'library.busy': () => '다른 프로그램이 기보함을 잠그고 있습니다. 닫은 뒤 다시 시도해 주세요.',
  },
};

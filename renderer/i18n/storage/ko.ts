import type { Messages } from './en.ts';

export const ko: Messages = {
  open: '그 기보함 열기',
  changed: (time) => `마지막 변경: ${time}`,
  readOnly:
    '이 기보함은 읽기 전용입니다. 보거나 내보낼 수는 있지만 아무것도 저장되지 않습니다. 계속 쓰려면 설정에서 다른 폴더를 골라 주세요.',

  place: {
    title: '기보함 위치',
    text: '기보, 문제, 기록이 파일 하나에 들어 있습니다. 동기화 폴더나 네트워크 폴더에도 둘 수 있지만 한 번에 한 컴퓨터에서만 쓸 수 있습니다. 백업은 이 컴퓨터에도 남깁니다.',
    move: '폴더 선택…',
    moving: '기보함 위치를 바꾸는 중…',
    reveal: '파일 보기',
    moved: '기보함을 옮겼습니다.',
    opened: '이제 그 폴더의 기보함을 씁니다.',
    unchanged: '기보함이 이미 그 폴더에 있습니다.',
    occupied: '그 폴더에 이미 기보함이 있습니다',
    occupiedText:
      '그것을 열면 지금의 기보함은 제자리에 남습니다. 지금의 기보함을 옮기면 그것은 백업으로 남깁니다.',
    replace: '내 기보함 옮기기',
  },

  backups: {
    title: '백업',
    text: '기보, 문제, 학습 기록을 매일, 그리고 업그레이드 전에 백업합니다. 종류마다 최근 세 개와, 지금의 기보함에 없는 기록이 담긴 백업을 남깁니다.',
    backUp: '지금 백업',
    backingUp: '백업하는 중…',
    backedUp: '기보함을 백업했습니다.',
    none: '아직 백업이 없습니다.',
    place: (folders) => `저장 위치: ${folders.join(', ')}`,
    reasons: {
      daily: '매일',
      manual: '수동',
      migration: '업그레이드 전',
      restore: '복원 전',
      move: '옮길 때',
      replaced: '교체된 기보함',
    },
    restore: '복원',
    restoreFrom: (time) => `${time} 백업 복원`,
    confirm: (time) => `${time} 상태로 돌아갈까요?`,
    confirmText: '기보, 문제, 학습 기록이 그때로 돌아갑니다. 지금의 기보함은 먼저 백업합니다.',
    restoring: '복원하는 중…',
    restored: '백업을 복원했습니다.',
  },

  recovery: {
    title: '기보함을 열 수 없습니다',
    titles: {
      'library.missing': '기보함을 찾을 수 없습니다',
      'library.empty': '기보함 파일이 비어 있습니다',
      'library.damaged': '기보함이 손상되었습니다',
      'library.elsewhere': '기보함이 다른 컴퓨터에서 열려 있습니다',
      'settings.damaged': '설정을 읽을 수 없습니다',
    },
    causes: {
      'library.missing': () =>
        '있던 곳에 없습니다. 외장 드라이브나 네트워크에 있다면 연결한 뒤 다시 시도해 주세요.',
      'library.empty': () =>
        '파일에 아무것도 없습니다. 폴더를 동기화하는 중이라면 끝난 뒤 다시 시도해 주세요.',
      'library.damaged': () => '파일 일부를 읽을 수 없습니다. 백업에서 기보와 기록을 되살릴 수 있습니다.',
      'library.foreign': () => 'Sakiyomi 기보함이 아니거나 알아볼 수 없을 만큼 손상된 파일입니다.',
      'library.newer': () => '더 새로운 Sakiyomi로 만들었습니다. Sakiyomi를 업데이트해 주세요.',
      'library.elsewhere': (p) =>
        `두 컴퓨터에서 동시에 쓰면 손상됩니다. ${p.computer}에서 Sakiyomi를 끝내고 동기화가 끝난 뒤 다시 시도해 주세요.`,
      'settings.damaged': () => '기보함의 위치를 적어 둔 다음 파일이 손상되었습니다.',
    },
    untouched: '아무것도 바꾸거나 지우지 않았습니다.',
    locate: '기보함 위치 지정…',
    working: '기보함을 여는 중…',
    stillSo: '아직 기보함을 열 수 없습니다.',
    takeOver: '그래도 여기서 쓰기…',
    confirmTakeOver: '이 컴퓨터에서 기보함을 쓸까요?',
    takeOverText: (computer) =>
      `${computer}에서 Sakiyomi가 실행 중이 아니고 동기화도 끝났을 때만 하세요. 그렇지 않으면 그곳에서 한 작업을 잃을 수 있습니다.`,
    useHere: '여기서 쓰기',
    usual: 'Sakiyomi 폴더에 있는 기보함',
    restore: '백업으로 돌아가기',
    afresh: '새로 시작하기',
    afreshText: '새 기보함에는 지금까지의 기보와 기록이 없습니다. 백업은 남습니다.',
    newLibrary: '새 기보함…',
    confirmNew: '새 기보함을 만들까요?',
    startNew: '새로 만들기',
    goesTo: (file) =>
      file
        ? `기보함 위치는 ${file}입니다. 지금 그곳에 있는 것은 남겨 둡니다.`
        : '다음에 폴더를 고릅니다. 지금의 기보함은 그대로 둡니다.',
  },

  faults: {
    'library.notHere': (p) => `${p.folder}에 기보함이 없습니다. ${p.name} 파일이 있는 폴더를 골라 주세요.`,
    'library.badBackup': (p) =>
      `${p.file} 파일이 없거나 손상되었거나 백업이 아닙니다. 다른 것을 골라 주세요.`,
  },
};

import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const ko: Messages = {
  title: '첫걸음',
  offer: {
    title: '바둑이 처음인가요?',
    text: '5분 만에 활로와 단수를 배우고, 먼저 따내면 이기는 작은 대국을 두어 보세요.',
  },
  asks: {
    liberties: '표시된 돌의 활로를 모두 누르세요',
    find: '단수에 몰린 돌을 찾으세요',
    atari: '표시된 돌에 단수를 치세요',
    capture: '표시된 돌을 따내세요',
    save: '표시된 돌을 살리세요',
  },
  steps: {
    stone: {
      lesson:
        '흑과 백이 번갈아 선이 만나는 곳에 돌을 놓습니다. 돌에서 선을 따라 이웃한 빈 자리가 활로입니다.',
      done: '가운데의 돌은 활로가 넷입니다. 대각선 자리는 세지 않습니다.',
    },
    edge: {
      lesson: '가장자리에서는 활로가 적고, 상대 돌이 붙을 때마다 하나씩 줄어듭니다.',
      done: '둘만 남았습니다. 가장자리의 돌은 잡히기 쉽습니다.',
    },
    chain: {
      lesson: '선을 따라 이어진 같은 색 돌은 한 덩어리입니다. 활로를 함께 쓰고 함께 살거나 죽습니다.',
      done: '세 점을 합쳐 활로는 셋입니다.',
    },
    atari: {
      lesson: '활로가 하나만 남은 상태를 단수라고 합니다. 흑을 잡으세요.',
      done: '단수입니다. 백이 그냥 두면 다음 수에 따낼 수 있습니다.',
    },
    find: {
      lesson: '단수를 바로 알아보는 것이 바둑의 첫 기술입니다. 활로를 세어 보고 하나뿐인 돌을 누르세요.',
      done: '이 두 점은 활로가 하나 남았습니다.',
    },
    capture: {
      lesson: '마지막 활로를 막으면 그 돌은 모두 따내어 판에서 들어냅니다.',
      done: '두 점을 따냈습니다.',
    },
    save: {
      lesson: '이번에는 내 돌이 단수입니다. 돌을 이어 활로를 늘리세요.',
      done: '활로가 셋이 되어 단수에서 벗어났습니다.',
    },
  },
  slips: {
    liberties: '활로는 표시된 돌에서 선을 따라 바로 옆에 있는 빈 자리입니다.',
    find: '옆에 빈 자리가 하나뿐인 돌을 누르세요.',
    atari: '활로가 둘 있습니다. 어느 한쪽에 두세요.',
    capture: '표시된 돌 옆의 하나뿐인 빈 자리에 두세요.',
    save: '마지막 활로에 먼저 두세요.',
  },
  notThere: '거기가 아닙니다',
  click: '판을 눌러 보세요.',
  soFar: (count) => `${formatNumber(count)}개 찾았습니다. 더 있습니다.`,
  next: '다음',
  toCaptures: '돌 따내러 가기',
  game: {
    title: '따내기 바둑',
    offer: '따내기 바둑 두기',
    rules: '흑을 잡습니다. 먼저 돌을 따내는 쪽이 이기며, 한 수 쉴 수 없습니다.',
    yourMove: '둘 차례입니다.',
    waiting: '백이 생각하는 중…',
    atari: '단수!',
    inAtari: (point) => `${point}의 흑은 활로가 하나 남았습니다.`,
    noLiberty: '활로가 없는 자리에는 둘 수 없습니다.',
    won: {
      title: '이겼습니다',
      by: (count) => `${formatNumber(count)}점을 따냈습니다.`,
      stuck: '백은 둘 곳이 없습니다.',
    },
    lost: {
      title: '백의 승리',
      by: (count) => `백이 ${formatNumber(count)}점을 따냈습니다. 한두 수 물러서 살길을 찾아보세요.`,
      stuck: '둘 곳이 없습니다.',
    },
    takeBack: '무르기',
    again: '새 대국',
    opponent: '상대',
    opponents: {
      gentle: '순한 상대',
      reading: '수를 읽는 상대',
    },
    warn: '단수 알려 주기',
  },
};

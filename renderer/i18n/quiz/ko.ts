import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const ko: Messages = {
  names: {
    ladder: {
      name: '축 읽기',
      note: '축이 될까?',
      advice: '한 수씩 계단을 따라가 보세요. 가까워 보이는 돌도 축머리가 아닐 수 있습니다.',
    },
    life: {
      name: '살았나 죽었나?',
      note: '아니면 선수에 달렸나',
      advice: '잡을 수 있는지, 살릴 수 있는지 둘 다 물어보세요. 둘 다 되는 돌만 한 수의 가치가 있습니다.',
    },
    notice: {
      name: '수 찾기',
      note: '표시 없는 전체 판',
      advice: '실전에서도 두기 전에 활로가 셋 이하인 돌을 내 돌부터 살펴보세요.',
    },
  },
  ask: {
    ladder: (side) => `${side} 차례. 축이 됩니까?`,
    life: '살았나요, 죽었나요, 선수에 달렸나요?',
    notice: (side) => `${side} 차례. 수가 있습니까?`,
  },
  prompts: {
    ladder: '표시된 돌을 연단수로 잡을 수 있을까요? 머릿속으로 읽어 보세요.',
    life: '표시된 돌을 지금 모양 그대로 판단하세요. 어느 쪽이 먼저 둘지는 모릅니다.',
    notice: '이 한 수에 두 점 이상의 생사가 걸려 있다면 잡거나 살리세요. 아무 수도 없는 판도 있습니다.',
  },
  answers: {
    works: '축이 된다',
    fails: '축이 안 된다',
    alive: '삶',
    dead: '죽음',
    unsettled: '먼저 두는 쪽이 이김',
    nothing: '수가 없다',
  },
  right: '정답',
  wrong: '아닙니다',
  why: {
    works: (side) => `축이 성립하여 ${side}이 돌을 잡습니다.`,
    fails: (point) => `${point}이(가) 축머리여서 축이 안 됩니다.`,
    alive: (side) => `${side}이 먼저 두어도 이 돌은 살아 있습니다.`,
    dead: (side) => `${side}이 먼저 두어도 이 돌은 죽어 있습니다.`,
    unsettled: (attacker, kill, owner, live) =>
      `먼저 두는 쪽이 이깁니다. ${attacker}은 ${kill}에 두어 잡고, ${owner}은 ${live}에 두어 삽니다.`,
  },
  whoFirst: '먼저 두는 쪽',
  first: (side) => `${side} 선수`,
  found: {
    capture: (point) => `${point}에 두면 표시된 돌을 잡습니다.`,
    escape: (point) => `표시된 돌이 위험했고, ${point}에 두면 살립니다.`,
    kill: (point) => `${point}에 두면 표시된 돌이 죽습니다.`,
    live: (point) => `표시된 돌은 가일수가 필요했고, ${point}에 두면 삽니다.`,
  },
  calm: '이 한 수로 잡거나 살릴 두 점 이상의 돌은 없습니다.',
  overlooked: '수가 있었습니다',
  falseAlarm: '아무 수도 없었습니다',
  unjudged: '끝까지 읽을 수 없습니다',
  noCost: '성립할 수도 있는 수이므로 성적에 넣지 않습니다.',
  dealing: '판을 준비하는 중…',
  next: '다음',
  score: (right, total) => `${formatNumber(total)}문제 중 ${formatNumber(right)} 맞힘`,
  import: '기보 가져오기',
  nothing: {
    games: {
      title: '보여 줄 판이 없습니다',
      text: '판은 기보함의 대국에서 고릅니다. 기보를 더 가져와 주세요.',
    },
    problems: {
      title: '문제를 만들지 못했습니다',
      text: '다시 시도하거나 다른 연습을 골라 주세요.',
    },
  },
};

import type { Place, Way } from '../../../core/commentary/story.ts';
import { formatNumber as n } from '../format.ts';
import type { Messages, Who } from './en.ts';

const PLACES: Record<Place, string> = {
  upperLeft: '左上',
  top: '上边',
  upperRight: '右上',
  left: '左边',
  centre: '中腹',
  right: '右边',
  lowerLeft: '左下',
  bottom: '下边',
  lowerRight: '右下',
};

const WAYS = { R: '中盘', T: '超时', F: '判', '': '' };

const name = (who: Who): string => (who ? `${who}棋` : '你');
const ended = (way: Way, outcome: string): string =>
  typeof way === 'number' ? `${outcome} ${n(way)} 目` : `${WAYS[way]}${outcome}`;
const stood = (who: Who, lead: number): string =>
  lead === 0 ? '局势接近' : `${name(who)}${lead > 0 ? '领先' : '落后'}约 ${n(Math.abs(lead))} 目`;

export const zh: Messages = {
  won: (who, way) => `${name(who)}${way === 'T' ? '因对方超时获胜' : ended(way, '胜')}。`,
  lost: (who, way) => `${name(who)}${ended(way, '负')}。`,
  drawn: '本局和棋。',
  noResult: '棋谱没有记录结果。',
  noFight: '没有发现决定胜负的某一场战斗。',
  standing: (who, move, lead) => `第 ${n(move)} 手之前，${stood(who, lead)}。`,
  final: (who, lead) => `据形势判断，最后一手时${stood(who, lead)}。`,
  behindFrom: (who, move) => `据形势判断，${name(who)}大约从第 ${n(move)} 手起一直落后。`,
  lostStones: (who, move, { count, place }, cost, proved) =>
    `第 ${n(move)} 手${proved ? '' : '很可能'}让${name(who)}丢了${PLACES[place]}的 ${n(count)} 子，约 ${n(cost)} 目。`,
  letGo: (move, { side, count, place }, cost, proved) =>
    `第 ${n(move)} 手${proved ? '' : '很可能'}放跑了${PLACES[place]}的 ${n(count)} 颗${side}子，约 ${n(cost)} 目。`,
  lostPoints: (move, cost) => `第 ${n(move)} 手亏了约 ${n(cost)} 目。`,
  swing: (who, from, to, cost, { count, place }) =>
    `第 ${n(from)} 至 ${n(to)} 手间，${name(who)}似乎丢了${PLACES[place]}的 ${n(count)} 子，亏了约 ${n(cost)} 目。`,
  fell: (who, from, to, cost) =>
    `据形势判断，${name(who)}在第 ${n(from)} 至 ${n(to)} 手间亏了约 ${n(cost)} 目。`,
  unseen: '形势判断看不出原因，很可能误判了终局时尚未结束的战斗。',
  narrow: '这么小的差距，光是官子就可能造成。',
  gap: '',
  deeds: {
    sentence: (side, deeds) => `${side}棋${deeds.join('，')}。`,
    pass: '停一手',
    takesKo: '提劫',
    doubleAtari: '双打吃',
    cuts: '断',
    connects: '连接',
    lives: '做出两眼',
    captures: (count) => `提 ${n(count)} 子`,
    atari: (count) => `打吃 ${n(count)} 子`,
    leavesAtari: (count) => `解救被打吃的 ${n(count)} 子`,
    selfAtari: (count) => `使自己的 ${n(count)} 子只剩一气`,
    ignoresAtari: (count, at) => `不顾 ${at} 被打吃的 ${n(count)} 子`,
    kills: (count, place) => `杀死${PLACES[place]}的 ${n(count)} 子`,
    saves: (count, place) => `做活${PLACES[place]}的 ${n(count)} 子`,
  },
};

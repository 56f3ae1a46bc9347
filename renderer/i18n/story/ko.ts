import type { Place, Way } from '../../../core/commentary/story.ts';
import { formatNumber as n } from '../format.ts';
import type { Messages, Who } from './en.ts';

const PLACES: Record<Place, string> = {
  upperLeft: '좌상귀',
  top: '상변',
  upperRight: '우상귀',
  left: '좌변',
  centre: '중앙',
  right: '우변',
  lowerLeft: '좌하귀',
  bottom: '하변',
  lowerRight: '우하귀',
};

const WAYS = { R: '불계로 ', T: '시간으로 ', F: '반칙으로 ', '': '' };

const subject = (who: Who): string => (who ? `${who}이` : '내가');
const how = (way: Way): string => (typeof way === 'number' ? `${n(way)}집 차이로 ` : WAYS[way]);
const stood = (who: Who, lead: number): string =>
  lead === 0
    ? '형세가 팽팽했습니다'
    : `${subject(who)} 약 ${n(Math.abs(lead))}집 ${lead > 0 ? '앞서' : '뒤져'} 있었습니다`;

export const ko: Messages = {
  won: (who, way) => `${subject(who)} ${how(way)}이겼습니다.`,
  lost: (who, way) => `${subject(who)} ${how(way)}졌습니다.`,
  drawn: '무승부였습니다.',
  noResult: '기보에 결과가 없습니다.',
  noFight: '승부를 가른 싸움은 찾지 못했습니다.',
  standing: (who, move, lead) => `${n(move)}수 전에는 ${stood(who, lead)}.`,
  final: (who, lead) => `형세 판단으로는 마지막 수에서 ${stood(who, lead)}.`,
  behindFrom: (who, move) => `형세 판단으로는 ${n(move)}수 무렵부터 ${subject(who)} 계속 뒤졌습니다.`,
  lostStones: (who, move, { count, place }, cost, proved) =>
    `${n(move)}수로 ${subject(who)} ${PLACES[place]}의 ${n(count)}점을 ${proved ? '잃었습니다' : '잃은 것으로 보입니다'}(약 ${n(cost)}집).`,
  letGo: (move, { side, count, place }, cost, proved) =>
    `${n(move)}수로 ${PLACES[place]}의 ${side} ${n(count)}점을 ${proved ? '놓쳤습니다' : '놓친 것으로 보입니다'}(약 ${n(cost)}집).`,
  lostPoints: (move, cost) => `${n(move)}수로 약 ${n(cost)}집을 손해 봤습니다.`,
  swing: (who, from, to, cost, { count, place }) =>
    `${n(from)}수부터 ${n(to)}수 사이에 ${subject(who)} ${PLACES[place]}의 ${n(count)}점을 잃고 약 ${n(cost)}집을 손해 본 것으로 보입니다.`,
  fell: (who, from, to, cost) =>
    `형세 판단으로는 ${n(from)}수부터 ${n(to)}수 사이에 ${subject(who)} 약 ${n(cost)}집을 손해 봤습니다.`,
  unseen: '형세 판단으로는 이유를 알 수 없습니다. 마지막 수까지 이어지던 싸움을 잘못 본 듯합니다.',
  narrow: '이 정도 차이는 끝내기만으로도 생깁니다.',
  gap: ' ',
  deeds: {
    sentence: (side, deeds) => `${side}: ${deeds.join(', ')}.`,
    pass: '한 수 쉼',
    takesKo: '패 따냄',
    doubleAtari: '양단수',
    cuts: '끊음',
    connects: '이음',
    lives: '두 집을 내고 삶',
    captures: (count) => `${n(count)}점 따냄`,
    atari: (count) => `${n(count)}점 단수`,
    leavesAtari: (count) => `${n(count)}점이 단수에서 벗어남`,
    selfAtari: (count) => `자기 돌 ${n(count)}점이 단수가 됨`,
    ignoresAtari: (count, at) => `${at}의 ${n(count)}점 단수에 손 뺌`,
    kills: (count, place) => `${PLACES[place]}의 ${n(count)}점을 잡음`,
    saves: (count, place) => `${PLACES[place]}의 ${n(count)}점을 살림`,
  },
};

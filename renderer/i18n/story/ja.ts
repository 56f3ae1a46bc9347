import type { Place, Way } from '../../../core/commentary/story.ts';
import { formatNumber as n } from '../format.ts';
import type { Messages, Who } from './en.ts';

const PLACES: Record<Place, string> = {
  upperLeft: '左上',
  top: '上辺',
  upperRight: '右上',
  left: '左辺',
  centre: '中央',
  right: '右辺',
  lowerLeft: '左下',
  bottom: '下辺',
  lowerRight: '右下',
};

const WINS = { R: '中押し', T: '時間切れ', F: '反則', '': '' };

const name = (who: Who): string => who ?? 'あなた';
const how = (way: Way): string =>
  typeof way === 'number'
    ? way === 0.5
      ? '半目'
      : `${n(Math.floor(way))}目${way % 1 ? '半' : ''}`
    : WINS[way];
const stood = (who: Who, lead: number): string =>
  lead === 0
    ? '細かい形勢でした'
    : `${name(who)}が約${n(Math.abs(lead))}目${lead > 0 ? '優勢' : '劣勢'}でした`;

export const ja: Messages = {
  won: (who, way) => `${name(who)}の${how(way)}勝ちです。`,
  lost: (who, way) => `${name(who)}の${how(way)}負けです。`,
  drawn: '持碁でした。',
  noResult: '棋譜に結果がありません。',
  noFight: '勝負を決めた戦いは見つかりませんでした。',
  standing: (who, move, lead) => `${n(move)}手目の前は、${stood(who, lead)}。`,
  final: (who, lead) => `形勢判断では、最終手の時点で${stood(who, lead)}。`,
  behindFrom: (who, move) => `形勢判断では、${n(move)}手目あたりから${name(who)}の劣勢が続きました。`,
  lostStones: (who, move, { count, place }, cost, proved) =>
    `${n(move)}手目で${name(who)}は${PLACES[place]}の${n(count)}子を失${proved ? 'いました' : 'ったようです'}（約${n(cost)}目）。`,
  letGo: (move, { side, count, place }, cost, proved) =>
    `${n(move)}手目で${PLACES[place]}の${side}${n(count)}子を取り逃し${proved ? 'ました' : 'たようです'}（約${n(cost)}目）。`,
  lostPoints: (move, cost) => `${n(move)}手目で約${n(cost)}目損をしました。`,
  swing: (who, from, to, cost, { count, place }) =>
    `${n(from)}手目から${n(to)}手目の間に${name(who)}は${PLACES[place]}の${n(count)}子を失い、約${n(cost)}目損をしたようです。`,
  fell: (who, from, to, cost) =>
    `形勢判断では、${n(from)}手目から${n(to)}手目の間に${name(who)}が約${n(cost)}目損をしています。`,
  unseen: '形勢判断からは理由が分かりません。終局時に続いていた戦いを見誤っているようです。',
  narrow: 'これほどの小差は、ヨセだけでも生じます。',
  gap: '',
  deeds: {
    sentence: (side, deeds) => `${side}：${deeds.join('、')}。`,
    pass: 'パス',
    takesKo: 'コウ取り',
    doubleAtari: '両アタリ',
    cuts: 'キリ',
    connects: 'ツギ',
    lives: '二眼で生き',
    captures: (count) => `${n(count)}子を取る`,
    atari: (count) => `${n(count)}子をアタリ`,
    leavesAtari: (count) => `${n(count)}子のアタリを逃れる`,
    selfAtari: (count) => `自分の${n(count)}子がアタリになる`,
    ignoresAtari: (count, at) => `${at}の${n(count)}子のアタリに手抜き`,
    kills: (count, place) => `${PLACES[place]}の${n(count)}子を殺す`,
    saves: (count, place) => `${PLACES[place]}の${n(count)}子が生きる`,
  },
};

import { BLACK, type Colour } from '../../../core/board/colour.ts';
import { catalogue } from '../catalogue.ts';

export const m = catalogue({
  en: {
    board: 'Go board',
    useCursor: 'Move a cursor over the board',
    cursorOn: 'Cursor on. The arrows move it, Enter plays, and Escape puts it away.',
    cursorOff: 'Cursor off.',
    empty: (vertex: string) => `${vertex}, empty`,
    stone: (vertex: string, colour: Colour) => `${vertex}, ${colour === BLACK ? 'black' : 'white'} stone`,
    marked: 'marked',
  },
  ja: {
    board: '碁盤',
    useCursor: '盤上のカーソルを使う',
    cursorOn: 'カーソルを表示しました。矢印キーで移動、Enter で着手、Escape で終了します。',
    cursorOff: 'カーソルを消しました。',
    empty: (vertex) => `${vertex}、空点`,
    stone: (vertex, colour) => `${vertex}、${colour === BLACK ? '黒' : '白'}石`,
    marked: '印あり',
  },
  zh: {
    board: '棋盘',
    useCursor: '在棋盘上使用光标',
    cursorOn: '光标已开启。用方向键移动，按 Enter 落子，按 Escape 关闭。',
    cursorOff: '光标已关闭。',
    empty: (vertex) => `${vertex}，空点`,
    stone: (vertex, colour) => `${vertex}，${colour === BLACK ? '黑' : '白'}子`,
    marked: '有标记',
  },
  ko: {
    board: '바둑판',
    useCursor: '바둑판에서 커서 사용',
    cursorOn: '커서를 켰습니다. 화살표 키로 옮기고 Enter로 두며 Escape로 끕니다.',
    cursorOff: '커서를 껐습니다.',
    empty: (vertex) => `${vertex}, 빈 자리`,
    stone: (vertex, colour) => `${vertex}, ${colour === BLACK ? '흑' : '백'}돌`,
    marked: '표시 있음',
  },
});

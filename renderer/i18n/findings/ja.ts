import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const ja: Messages = {
  scanning: (done, total) => `見落としを探しています：${formatNumber(total)}局中${formatNumber(done)}局`,
  paused: (waiting) => `解析を一時停止しています（残り${formatNumber(waiting)}局）。`,
  scanned: (games, found) =>
    found === 0
      ? `${formatNumber(games)}局に見落としはありませんでした。`
      : `${formatNumber(games)}局から見落としが${formatNumber(found)}件見つかりました。`,
  left: (games) => `未解析の棋譜が${formatNumber(games)}局あります。`,
  progress: '棋譜の解析',
  pause: '一時停止',
  resume: '再開',
  scanAll: 'すべて解析',
  stopAll: '全局の解析をやめる',
};

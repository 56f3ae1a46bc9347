import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const zh: Messages = {
  scanning: (done, total) => `正在查找漏着：${formatNumber(done)} / ${formatNumber(total)} 局`,
  paused: (waiting) => `扫描已暂停，还剩 ${formatNumber(waiting)} 局。`,
  scanned: (games, found) =>
    found === 0
      ? `在 ${formatNumber(games)} 局中没有发现漏着。`
      : `在 ${formatNumber(games)} 局中发现 ${formatNumber(found)} 处漏着。`,
  left: (games) => `有 ${formatNumber(games)} 局尚未扫描。`,
  progress: '棋谱扫描',
  pause: '暂停',
  resume: '继续',
  scanAll: '全部扫描',
  stopAll: '停止全部扫描',
};

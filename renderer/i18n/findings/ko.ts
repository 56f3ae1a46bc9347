import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const ko: Messages = {
  scanning: (done, total) => `놓친 수를 찾는 중: ${formatNumber(total)}국 중 ${formatNumber(done)}국`,
  paused: (waiting) => `분석을 일시 정지했습니다. ${formatNumber(waiting)}국이 남았습니다.`,
  scanned: (games, found) =>
    found === 0
      ? `${formatNumber(games)}국에서 놓친 수를 찾지 못했습니다.`
      : `${formatNumber(games)}국에서 놓친 수 ${formatNumber(found)}개를 찾았습니다.`,
  left: (games) => `분석하지 않은 기보가 ${formatNumber(games)}국 있습니다.`,
  progress: '기보 분석',
  pause: '일시 정지',
  resume: '계속',
  scanAll: '모두 분석',
  stopAll: '전체 분석 중지',
};

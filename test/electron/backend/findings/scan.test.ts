import { describe, expect, it } from 'vitest';
import { makeSgf } from '../../../../core/record/sgf.ts';
import { missedCapture } from '../../../core/findings/games.ts';
import { openBackend, scratchFolder } from '../../../support/backend.ts';

const sgf = makeSgf([missedCapture()]);
const PATIENCE = { timeout: 20_000 };

describe('the scan', () => {
  it('stays paused through a restart, and then resumes in the background', async () => {
    const folder = scratchFolder();
    const first = openBackend({ folder });
    await first.call('findings.pause', { isPaused: true });
    await first.call('library.create', { sgf });
    await first.close();

    const backend = openBackend({ folder });
    await backend.start();
    expect(await backend.call('findings.status')).toMatchObject({ isPaused: true, waiting: 1, found: 0 });
    await backend.call('findings.pause', { isPaused: false });
    await expect
      .poll(() => backend.call('findings.status'), PATIENCE)
      .toMatchObject({ waiting: 0, found: 1 });
  });

  it('takes up at the start what an earlier run left', async () => {
    const backend = openBackend();
    await backend.call('library.create', { sgf });
    await backend.start();
    await expect
      .poll(() => backend.call('findings.status'), PATIENCE)
      .toMatchObject({ waiting: 0, found: 1 });
  });

  it('scans a game that is opened at once, even while paused, and only once', async () => {
    const backend = openBackend();
    await backend.call('findings.pause', { isPaused: true });
    const { id: game } = await backend.call('library.create', { sgf });
    const heard: string[] = [];
    backend.onChanged((topic) => heard.push(topic));
    const ask = () => backend.call('findings.ofGame', { game });
    expect(await ask()).toEqual({ findings: [], isScanning: true });
    await expect.poll(ask, PATIENCE).toMatchObject({ isScanning: false });
    const { findings } = await ask();
    expect(findings).toMatchObject([{ kind: 'captureMissed', move: 1 }]);
    // Once for the glance, and once for the whole scan.
    expect(heard.filter((topic) => topic === 'findings')).toHaveLength(2);
    expect(heard.filter((topic) => topic === 'scan')).toHaveLength(1);
    expect(await backend.call('findings.origin', { problem: findings[0].problem })).toMatchObject({ game });
  });

  it('has nothing to say of a game or a problem that is not there', async () => {
    const backend = openBackend();
    expect(await backend.call('findings.ofGame', { game: 999 })).toEqual({ findings: [], isScanning: false });
    expect(await backend.call('findings.origin', { problem: 'none' })).toBeNull();
  });
});

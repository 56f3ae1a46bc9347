import { describe, expect, it, vi } from 'vitest';
import { Saver } from '../../../renderer/review/saver.svelte.ts';

describe('the saver', () => {
  it('saves once more for all the changes that came during a save', async () => {
    let state = 0;
    const saved: number[] = [];
    const saver = new Saver(async () => void saved.push(state));
    for (state = 1; state < 4; state++) saver.changed();
    await saver.flush();
    expect(saved).toEqual([1, 4]);
  });

  it('waits out a burst, unless it is flushed', async () => {
    const store = vi.fn(async () => {});
    const saver = new Saver(store);
    saver.changed(60_000);
    saver.changed(60_000);
    expect(store).not.toHaveBeenCalled();
    await saver.flush();
    await saver.flush();
    expect(store).toHaveBeenCalledOnce();
  });

  it('keeps a change that could not be saved', async () => {
    const store = vi.fn(async () => {}).mockRejectedValueOnce(new Error('The disk is full'));
    const saver = new Saver(store);
    saver.changed();
    await saver.flush();
    expect(saver.fault?.message).toBe('The disk is full');
    await saver.flush();
    expect([saver.fault, store.mock.calls.length]).toEqual([null, 2]);
  });
});

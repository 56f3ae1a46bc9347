import { expect, test, vi } from 'vitest';

vi.stubGlobal('$state', { raw: (value: unknown) => value });
const { clearestLift } = await import('../../../renderer/ui/toast.svelte.ts');

const box = (top: number, bottom: number, left = 700) => ({ top, bottom, left, right: left + 300 });

test('a toast moves up to the first gap between controls that it fits, and no further', () => {
  const toast = box(540, 600);
  expect(clearestLift(toast, [box(550, 590, 0)])).toBe(0);
  expect(clearestLift(toast, [box(550, 590), box(500, 530), box(300, 400)])).toBe(108);
  expect(clearestLift(toast, [box(0, 600)])).toBe(0);
});

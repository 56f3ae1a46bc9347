import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { claimAddress, href, parseRoute } from '../../../renderer/app/route.ts';

test('any text survives as a param', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (q) => {
      expect(parseRoute(href('library', { q, game: null }))).toEqual({ screen: 'library', params: { q } });
    }),
  );
});

test('an address that names no screen leads to Train', () => {
  for (const hash of ['', '#', '#/', '#/nowhere', '#/%']) expect(parseRoute(hash).screen).toBe('train');
});

test('a screen rewrites its own address, and never that of the screen after it', () => {
  vi.stubGlobal('location', { hash: '#/problems' });
  vi.stubGlobal('history', { replaceState: (_state, _title, hash) => (location.hash = hash) });
  onTestFinished(() => void vi.unstubAllGlobals());
  const remember = claimAddress();
  remember({ top: 4 });
  remember({ top: 8 });
  expect(location.hash).toBe('#/problems?top=8');

  for (const next of ['#/drill?set=today', '#/problems?source=own']) {
    location.hash = next;
    remember({ top: 12 });
    expect(location.hash).toBe(next);
  }
});

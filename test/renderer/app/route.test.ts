import fc from 'fast-check';
import { expect, test } from 'vitest';
import { href, parseRoute } from '../../../renderer/app/route.ts';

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

import { expect, test } from 'vitest';
import { parseRequest } from '../../../renderer/drill-set/request.ts';

test.each([
  [{}, { set: 'today' }],
  [{ set: 'misses' }, { set: 'today' }],
  [
    { set: 'practice', category: 'geta', level: '3' },
    { set: 'practice', category: 'geta', level: 3 },
  ],
  [{ set: 'practice', category: 'tesuji', level: '9' }, { set: 'practice' }],
  [{ set: 'one' }, { set: 'one', problem: '' }],
])('reads the address %j', (params, request) => {
  expect(parseRequest(params)).toEqual(request);
});

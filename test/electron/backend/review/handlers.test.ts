import { describe, expect, it } from 'vitest';
import { WHITE } from '../../../../core/board/colour.ts';
import { parseDiagram } from '../../../../core/board/diagram.ts';
import { mapTerrain } from '../../../../core/terrain/terrain.ts';
import { openBackend } from '../../../support/backend.ts';

const rulings = [{ colour: WHITE, stones: [0], isDead: true, move: 2 }] as const;

describe('the backend of Review', () => {
  it('maps positions as the engine does, overrides included', async () => {
    const { position } = parseDiagram('. . .\n. . .\n. . O', { width: 9, height: 9 });
    const options = { preset: 'default', overrides: [{ point: 20, colour: WHITE, isDead: true }] } as const;
    const [map] = await openBackend().call('review.terrain', [{ position, options }]);
    expect(map).toEqual(mapTerrain(position, options));
    expect(map.dead).toEqual([20]);
  });

  it('remembers rulings for one game, until it is deleted', async () => {
    const backend = openBackend();
    const { id } = await backend.call('library.create', { sgf: '(;SZ[9];B[cc];W[aa])' });
    const other = await backend.call('library.create', { sgf: '(;SZ[9];B[dd];W[aa])' });
    await backend.call('review.setRulings', { game: id, rulings });
    expect(await backend.call('review.rulings', { game: id })).toEqual(rulings);
    expect(await backend.call('review.rulings', { game: other.id })).toEqual([]);

    await backend.call('library.flag', { ids: [id], flag: 'trashed', value: true });
    await backend.call('library.purge', { ids: [id] });
    expect(await backend.call('review.rulings', { game: id })).toEqual([]);
    await expect(backend.call('review.setRulings', { game: id, rulings })).rejects.toThrow(
      'no longer in the library',
    );
  });
});

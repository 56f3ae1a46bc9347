import { describe, expect, it, vi } from 'vitest';
import { cursorAt, goTo } from '../../../core/record/cursor.ts';
import { gameInfo } from '../../../core/record/info.ts';
import { addChild, makeNode } from '../../../core/record/tree.ts';
import { mapTerrain } from '../../../core/terrain/terrain.ts';
import { Atlas, type Mapper } from '../../../renderer/review/atlas.svelte.ts';

function gameOf(moves: number) {
  const root = makeNode({ SZ: ['3'] });
  for (let i = 0, node = root; i < moves; i++)
    node = addChild(node, i === moves - 1 ? { B: ['bb'] } : { W: [''] });
  return cursorAt([root]);
}

const fakeMapper = () =>
  vi.fn<Mapper>(async (sites) =>
    sites.map(({ line, index }) => mapTerrain(line.positionAt(index), { preset: 'paper' })),
  );
const INFO = gameInfo(makeNode({}));
const settled = () => new Promise((resolve) => setTimeout(resolve));

describe('the atlas', () => {
  it('asks first for the position at the cursor and the one before, and then fills in the graph', async () => {
    const mapper = fakeMapper();
    const atlas = new Atlas(mapper);
    const cursor = goTo(gameOf(60), 40);
    atlas.follow(cursor);
    expect(mapper.mock.calls[0][0].map(({ index }) => index)).toEqual([40, 39]);
    expect(atlas.leadsOf(cursor.line, INFO)).toContain(null);
    await settled();
    expect(atlas.leadsOf(cursor.line, INFO)).not.toContain(null);
  });

  it('holds a bounded number of maps, and always those about the cursor', async () => {
    const atlas = new Atlas(fakeMapper());
    const start = gameOf(1200);
    for (let index = 0; index <= 1200; index += 15) {
      atlas.follow(goTo(start, index));
      await settled();
      expect(atlas.terrainOf(start.line.nodes[index])).not.toBeNull();
    }
    expect(start.line.nodes.filter((node) => atlas.terrainOf(node)).length).toBe(800);
  });

  it('drops an answer that comes after the rulings have changed', async () => {
    const cursor = gameOf(1);
    const atlas = new Atlas(fakeMapper());
    atlas.follow(cursor);
    atlas.remap(() => new Promise(() => {}));
    await settled();
    expect(atlas.terrainOf(cursor.line.nodes[0])).toBeNull();
  });

  it('maps the last position again when an edit ends the game', async () => {
    const mapSites = fakeMapper();
    const atlas = new Atlas(mapSites);
    const cursor = goTo(gameOf(1), 1);
    atlas.follow(cursor);
    await settled();
    mapSites.mockClear();
    cursor.line.nodes[0].properties = { SZ: ['3'], RE: ['B+8'] };
    atlas.follow(cursor);
    await settled();
    expect(mapSites.mock.calls[0][0]).toMatchObject([{ index: 1, ending: 'stopped' }]);
  });

  it('stops at a failure, and goes on when asked again', async () => {
    const mapper = fakeMapper().mockRejectedValueOnce(new Error('A worker stopped'));
    const atlas = new Atlas(mapper);
    const cursor = gameOf(100);
    atlas.follow(cursor);
    await settled();
    expect([atlas.fault?.message, mapper.mock.calls.length]).toEqual(['A worker stopped', 3]);
    atlas.remap();
    await settled();
    expect([atlas.fault, atlas.leadsOf(cursor.line, INFO).includes(null)]).toEqual([null, false]);
  });

  it('asks for no more once the screen is left', async () => {
    const mapper = fakeMapper();
    const atlas = new Atlas(mapper);
    atlas.follow(gameOf(100));
    atlas.follow(null);
    await settled();
    expect(mapper).toHaveBeenCalledTimes(3);
  });
});

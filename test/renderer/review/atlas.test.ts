import { describe, expect, it, vi } from 'vitest';
import { cursorAt, goTo } from '../../../core/record/cursor.ts';
import { addChild, makeNode } from '../../../core/record/tree.ts';
import { mapTerrain } from '../../../core/terrain/terrain.ts';
import { Atlas, type Surveyor } from '../../../renderer/review/atlas.svelte.ts';

function gameOf(moves: number) {
  const root = makeNode({ SZ: ['3'] });
  for (let i = 0, node = root; i < moves; i++) node = addChild(node, i === 0 ? { B: ['bb'] } : { W: [''] });
  return cursorAt([root]);
}

const surveyor = () =>
  vi.fn<Surveyor>(async (sites) => sites.map(({ position }) => mapTerrain(position, { preset: 'paper' })));
const settled = () => new Promise((resolve) => setTimeout(resolve));

describe('the atlas', () => {
  it('asks first for the position at the cursor and the one before, and then fills in the graph', async () => {
    const survey = surveyor();
    const atlas = new Atlas(survey);
    const cursor = goTo(gameOf(60), 40);
    atlas.follow(cursor);
    expect(survey.mock.calls[0][0].map(({ move }) => move)).toEqual([40, 39]);
    expect(atlas.balancesOf(cursor.line)).toContain(null);
    await settled();
    expect(atlas.balancesOf(cursor.line)).not.toContain(null);
  });

  it('holds a bounded number of maps, and always those about the cursor', async () => {
    const atlas = new Atlas(surveyor());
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
    const atlas = new Atlas(surveyor());
    atlas.follow(cursor);
    atlas.resurvey(() => new Promise(() => {}));
    await settled();
    expect(atlas.terrainOf(cursor.line.nodes[0])).toBeNull();
  });

  it('stops at a failure, and goes on when asked again', async () => {
    const survey = surveyor().mockRejectedValueOnce(new Error('A worker stopped'));
    const atlas = new Atlas(survey);
    const cursor = gameOf(100);
    atlas.follow(cursor);
    await settled();
    expect([atlas.fault?.message, survey.mock.calls.length]).toEqual(['A worker stopped', 3]);
    atlas.resurvey();
    await settled();
    expect([atlas.fault, atlas.balancesOf(cursor.line).includes(null)]).toEqual([null, false]);
  });

  it('asks for no more once the screen is left', async () => {
    const survey = surveyor();
    const atlas = new Atlas(survey);
    atlas.follow(gameOf(100));
    atlas.follow(null);
    await settled();
    expect(survey).toHaveBeenCalledTimes(3);
  });
});

import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Referee } from '../../build/pack/gnugo.ts';
import { Harvest } from '../../build/pack/harvest.ts';
import { Journal, sourceDigest } from '../../build/pack/journal.ts';
import { Prover } from '../../build/pack/prove.ts';
import { VEINS } from '../../build/pack/veins.ts';
import { BLACK } from '../../core/board/colour.ts';
import type { SearchProblem } from '../../core/problem/problem.ts';
import { moveProperties, setupNode } from '../../core/record/replay.ts';
import { addChild } from '../../core/record/tree.ts';
import { experimentProblems } from '../../db/pack/index.ts';
import { setUp } from '../core/reader/lessons/lesson.ts';
import { gnugo, needsGnugo } from '../support/shared.ts';

function folder() {
  const path = mkdtempSync(join(tmpdir(), 'sakiyomi-pack-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

function gameOf(diagram: string, at: [number, number]) {
  const { question, labels } = setUp({ size: 13, at, diagram });
  const game = setupNode(question.position, BLACK);
  addChild(game, moveProperties(question.position, { colour: BLACK, point: labels.m[0] }));
  return { game, labels };
}

const trusting = { prove: (problem: SearchProblem) => Promise.resolve(problem) };

describe('the journal', () => {
  it('repeats no finished step, and does again the one that a stop cut short', async () => {
    const file = join(folder(), 'journal');
    const first = new Journal(file);
    await first.recall(['step', 'a'], () => null);
    await first.recall(['step', 'b'], () => ['one\ttwo', 'three']);
    writeFileSync(file, readFileSync(file, 'utf8').slice(0, -6));

    const second = new Journal(file);
    expect(await second.recall<string | null>(['step', 'a'], () => 'again')).toBeNull();
    expect(await second.recall(['step', 'b'], () => 'again')).toBe('again');
    expect(await new Journal(file).recall(['step', 'b'], () => 'a third time')).toBe('again');
  });

  it('is told of a change to a reader, and not of one that is left out', () => {
    const path = folder();
    const digest = () => sourceDigest([path], (name) => name.startsWith('life'));
    const digests = ['reader.ts', 'life.ts', 'reader.ts'].map((name) => {
      appendFileSync(join(path, name), ';');
      return digest();
    });
    expect([digests[1] === digests[0], digests[2] === digests[0]]).toEqual([true, false]);
  });
});

describe('a harvest', () => {
  it('is the same from the same game, and mines nothing that its journal has', async () => {
    const { game } = gameOf('. . m . . .\n. O . O X .\nO O O O X .\nX X X X X .', [0, 0]);
    const veins = VEINS.filter(({ name }) => name === 'sieges').map((vein) => ({
      ...vein,
      finds: vi.fn(vein.finds),
    }));
    const path = folder();
    const harvested = async (journal: string) => {
      const harvest = new Harvest(trusting, new Journal(join(path, journal)));
      await harvest.mine(game, veins);
      return harvest.problems;
    };
    const problems = await harvested('one');
    expect(problems.length).toBeGreaterThan(1);
    expect(await harvested('one')).toEqual(problems);
    expect(veins[0].finds).toHaveBeenCalledTimes(1);
    expect(await harvested('other')).toEqual(problems);
  });

  it.skipIf(!gnugo)(needsGnugo('takes a snapback from a game, past every proof'), async () => {
    const { game, labels } = gameOf('. O . . .\n. O O X .\nO O a . X\n. X @ @ m\n. X X X .', [1, 2]);
    const journal = new Journal(join(folder(), 'journal'));
    const prover = new Prover(gnugo!, journal, { capture: '1', life: '1' });
    onTestFinished(() => prover.close());
    const harvest = new Harvest(prover, journal);
    await harvest.mine(game, VEINS);
    expect(harvest.problems).toMatchObject([{ category: 'utte-gaeshi', answers: labels.a }]);
  });

  it.skipIf(!gnugo)(
    needsGnugo('corrects a stale answer, and proves again only for a new reader'),
    async () => {
      const [problem] = experimentProblems();
      const file = join(folder(), 'journal');
      const confirms = vi.spyOn(Referee.prototype, 'confirms');
      onTestFinished(() => confirms.mockRestore());
      const counts = [];
      for (const [capture, life] of ['11', '12', '22']) {
        const prover = new Prover(gnugo!, new Journal(file), { capture, life });
        onTestFinished(() => prover.close());
        expect(await prover.prove({ ...problem, answers: [0], level: 5 })).toEqual(problem);
        counts.push(confirms.mock.calls.length);
      }
      expect(counts).toEqual([1, 1, 2]);
    },
  );
});

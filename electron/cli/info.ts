import { Command } from 'commander';
import { summarise, type Summary } from '../../core/record/summary.ts';
import { outcomeOf, walkReadings } from '../backend/files/read.ts';
import { walkPath } from '../backend/files/walk.ts';
import { complain, globalOptions, plain, print, printJson, some } from './context.ts';

const player = (name: string | null, rank: string | null): string =>
  `${name ?? '?'}${rank ? ` (${rank})` : ''}`;

function describe(game: Summary): string {
  const { kind, size, handicap, komi, moves } = game;
  const facts = [
    kind === 'problem'
      ? 'problem'
      : `${player(game.black, game.blackRank)} vs ${player(game.white, game.whiteRank)}`,
    game.date,
    typeof size === 'number' ? `${size}x${size}` : size.replace(':', 'x'),
    handicap ? `handicap ${handicap}` : null,
    komi === null ? null : `komi ${komi}`,
    some(moves, 'move'),
    game.result === '0' ? 'draw' : game.result,
  ];
  return facts.filter((fact) => fact !== null).join(', ');
}

function report(file: string, json: boolean): void {
  const games: Summary[] = [];
  const messages: string[] = [];
  for (const reading of walkReadings(file, walkPath(file))) {
    if (reading.root) games.push(summarise(reading.root));
    for (const { message } of reading.messages) messages.push(message);
  }
  const outcome = outcomeOf(games.length, messages.length);
  if (json) printJson({ file, outcome, messages, games });
  else {
    const content = games.length === 1 ? describe(games[0]) : `${games.length} records`;
    print(plain(`${file}: ${outcome}${games.length > 0 ? `: ${content}` : ''}`));
    if (games.length > 1) games.forEach((game, index) => print(plain(`  ${index + 1}. ${describe(game)}`)));
    if (outcome === 'warning') for (const message of messages) print(plain(`  warning: ${message}`));
  }
  if (outcome === 'refused') for (const message of messages) complain(`${file}: ${message}`);
}

export const command = (): Command =>
  new Command('info')
    .description('read records and say what is in them, storing nothing')
    .argument('<file...>', 'SGF, GIB, NGF, UGF or UGI files, or zips or folders of them')
    .action((files: string[], _options: unknown, self: Command) => {
      for (const file of files) report(file, globalOptions(self).json ?? false);
    });

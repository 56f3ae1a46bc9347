import { Command, Option } from 'commander';
import { BLACK, makeColour } from '../../core/board/colour.ts';
import { COLUMN_LETTERS, makeVertex, parseVertex, type Point } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import { Fault } from '../../core/fault.ts';
import { gameInfo } from '../../core/record/info.ts';
import { chosenMoment } from '../../core/record/kind.ts';
import { Line } from '../../core/record/line.ts';
import { mainLine, mainMoves, positionAt, type GameMoment } from '../../core/record/replay.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { bigPoints, reinforcement } from '../../core/terrain/advice.ts';
import { intentOf, type Aim } from '../../core/terrain/intent.ts';
import { KIND_FACTS, TERRAIN_KINDS, type TerrainKind } from '../../core/terrain/kind.ts';
import { parseElement, type Element } from '../../core/terrain/morphology.ts';
import type { Override } from '../../core/terrain/rulings.ts';
import { scoreOf, tallyOf } from '../../core/terrain/score.ts';
import { endingAt, RULE_SETS, rulesNamed, scoringAt } from '../../core/terrain/scoring.ts';
import { makeTerrainSvg } from '../../core/terrain/svg.ts';
import {
  makeMap,
  mapTerrain,
  PRESETS,
  type Preset,
  type Terrain,
  type TerrainOptions,
} from '../../core/terrain/terrain.ts';
import { complain, globalOptions, plain, print, printJson, warn, wholeNumber } from './context.ts';
import { eachRecord } from './each-record.ts';

/** Backgrounds from the 256 colours that terminals share: cool for Black and warm for White. */
const BACKGROUNDS: Readonly<Record<TerrainKind, number>> = {
  blackTerritory: 68,
  blackSea: 111,
  blackAirspace: 153,
  whiteTerritory: 167,
  whiteSea: 210,
  whiteAirspace: 224,
  publicSea: 187,
  publicAirspace: 223,
  undecided: 180,
};
const [BLACK_INK, WHITE_INK, SOFT_INK] = [16, 231, 238];
const LEGEND_ROWS = 3;

/** The map with its coordinates and legend. The letters are those of the JSON map, so it reads without colour. */
function drawMap({ width, height, cells }: Position, terrain: Terrain, hasColour: boolean): string {
  const paint = (text: string, ink: number, background: number): string =>
    hasColour ? `\x1b[38;5;${ink};48;5;${background}m${text}\x1b[0m` : text;
  const swatch = (kind: TerrainKind): string =>
    paint(`${KIND_FACTS[kind].letter} `, SOFT_INK, BACKGROUNDS[kind]);
  const signs = terrain.kinds.map((kind, point) => {
    const isBlack = cells[point] === BLACK;
    const [ink, background] = isBlack ? [WHITE_INK, BLACK_INK] : [BLACK_INK, WHITE_INK];
    if (kind === null) return paint(isBlack ? 'X ' : 'O ', ink, background);
    return cells[point] ? paint(isBlack ? 'x ' : 'o ', background, BACKGROUNDS[kind]) : swatch(kind);
  });
  const rows = Array.from({ length: height }, (_, y) => {
    return `${String(height - y).padStart(2)} ${signs.slice(y * width, (y + 1) * width).join('')}`;
  });
  const entries = TERRAIN_KINDS.map(
    (kind) =>
      `${swatch(kind)} ${KIND_FACTS[kind].name.padEnd(15)} ${String(terrain.counts[kind]).padStart(3)}`,
  );
  const legend = Array.from({ length: LEGEND_ROWS }, (_, row) =>
    entries.filter((_, index) => index % LEGEND_ROWS === row).join('    '),
  );
  const stones = 'X O  living black and white stones    x o  dead ones';
  return [`   ${[...COLUMN_LETTERS.slice(0, width)].join(' ')}`, ...rows, '', ...legend, stones].join('\n');
}

interface Flags {
  readonly move?: number;
  readonly game?: number;
  readonly preset: Preset;
  readonly element?: Element;
  readonly corrections?: boolean;
  readonly dead?: readonly string[];
  readonly alive?: readonly string[];
  readonly advice?: boolean;
  readonly svg?: boolean;
  readonly json?: boolean;
}

const AIM_WORDS: Readonly<Record<Aim, string>> = {
  invade: 'likely an invasion',
  attackBase: "likely an attack on a group's base",
  sealIn: 'likely meant to seal a group in',
  reinforce: 'likely a reinforcement',
  secure: 'likely meant to secure a base',
  expand: 'likely meant to expand',
  bigPoint: 'likely a big point',
  contest: 'a move on undecided ground',
  endgame: 'an endgame move',
  pass: 'a pass',
};

/** Each named stone stands for its group, as the engine first saw it. */
function overridesOf(position: Position, flags: Flags, options: TerrainOptions): Override[] {
  if (!flags.dead && !flags.alive) return [];
  const terrain = mapTerrain(position, options);
  return [flags.alive, flags.dead].flatMap((vertices = [], index) =>
    vertices.flatMap((vertex) => {
      const point = parseVertex(position, vertex);
      if (point === null || !position.cells[point]) {
        throw new Fault('no-stone', `There is no stone at ${vertex} to mark.`, { vertex });
      }
      const { colour, stones } = terrain.groups[terrain.groupOf[point]];
      return stones.map((stone) => ({ point: stone, colour, isDead: index === 1 }));
    }),
  );
}

interface Advice {
  readonly toPlay: 'B' | 'W';
  readonly intent: Aim | null;
  readonly bigPoints: string[];
  readonly reinforcement: string | null;
}

function adviceAt(root: GameNode, { position, toPlay, move }: GameMoment, options: TerrainOptions): Advice {
  const last = move > 0 ? mainMoves(root)[move - 1] : null;
  const best = reinforcement(position, toPlay, options);
  return {
    toPlay: makeColour(toPlay),
    intent: last && intentOf(mapTerrain(positionAt(root, move - 1).position, options), last).aim,
    bigPoints: bigPoints(position, toPlay, options).map(({ point }) => makeVertex(position, point)),
    reinforcement: best && makeVertex(position, best.point),
  };
}

function adviceLines(advice: Advice): string[] {
  const side = advice.toPlay === makeColour(BLACK) ? 'Black' : 'White';
  return [
    ...(advice.intent ? [`The last move was ${AIM_WORDS[advice.intent]}.`] : []),
    `Big points for ${side}: ${advice.bigPoints.join(' ') || 'none'}`,
    `Best reinforcement for ${side}: ${advice.reinforcement ?? 'none'}`,
  ];
}

function hasColour(): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR !== undefined) return !['0', 'false'].includes(FORCE_COLOR);
  return process.stdout.isTTY && !NO_COLOR && TERM !== 'dumb';
}

function show(root: GameNode, game: number, flags: Flags): void {
  const moment = chosenMoment(root, flags.move);
  const { position, move } = moment;
  const { preset, element, corrections } = flags;
  const line = new Line(mainLine(root));
  const index = line.indexOfMove(move);
  const ending = endingAt(line, index);
  const overrides = overridesOf(position, flags, { preset, ending });
  const options = { preset, element, corrections, overrides };
  const terrain = mapTerrain(position, { ...options, ending });
  const info = gameInfo(root);
  const { black, white, result } = info;
  const title = `${black ?? 'Black'} – ${white ?? 'White'}, move ${move}`;
  const lastMove = mainMoves(root)[move - 1]?.point;
  const svg = flags.svg ? makeTerrainSvg(position, terrain, { title, lastMove }).trimEnd() : undefined;
  if (svg && !flags.json) return print(svg);

  const scoring = scoringAt(info, line.steps[index]);
  const { lead } = scoreOf(tallyOf(terrain), scoring);
  const named = (points: readonly Point[] = []): string[] =>
    points.map((point) => makeVertex(position, point));
  const advice = flags.advice ? adviceAt(root, moment, options) : null;
  if (flags.json) {
    return printJson({
      game,
      move,
      map: makeMap(terrain),
      counts: terrain.counts,
      dead: named(terrain.dead),
      lead,
      rules: scoring.rules,
      counted: terrain.count !== null,
      seki: named(terrain.count?.seki),
      repairs: named(terrain.count?.repairs),
      ...advice,
      svg,
    });
  }
  const score = lead === 0 ? 'even' : `${lead > 0 ? 'B' : 'W'}+${Math.abs(lead)}`;
  print(`Game ${game}: ${plain(title)}\n${drawMap(position, terrain, hasColour())}`);
  const recorded = result ? ` (recorded result: ${plain(result)})` : '';
  print(`${terrain.count ? 'Counted' : 'Estimated'} score: ${score}${recorded}`);
  print(`Rules: ${RULE_SETS[scoring.rules].name}${rulesNamed(info.rules) ? '' : ' (assumed)'}`);
  print([...(advice ? adviceLines(advice) : []), ''].join('\n'));
}

async function run(file: string, flags: Flags): Promise<void> {
  if (flags.preset !== 'paper' && (flags.element || flags.corrections)) {
    throw new Fault('paper-only', '--element and --corrections are steps of the paper: add --preset paper.');
  }
  let last = 0;
  await eachRecord(file, (root, game) => {
    last = game;
    if (game === 2 && flags.svg && !flags.json && flags.game === undefined) {
      warn(file, 'Each game is a picture on a line of its own; --game picks one.');
    }
    if (game === (flags.game ?? game)) show(root, game, flags);
  });
  if (flags.game !== undefined && last > 0 && (flags.game < 1 || flags.game > last)) {
    complain(`${file}: there is no game ${flags.game}; the last is ${last}.`);
  }
}

const vertices = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(/[\s,]+/)];

export const command = (): Command =>
  new Command('terrain')
    .description('map the territory, sea and airspace of each game in a file')
    .argument('<file>', 'an SGF, GIB, NGF or UGF file, or a zip of them')
    .option('--move <n>', 'after this many moves, rather than at the end', wholeNumber())
    .option('--game <n>', 'only this game of the file, counted from 1', wholeNumber())
    .addOption(new Option('--preset <name>', 'the method').choices(PRESETS).default('default'))
    .option(
      '--element <offsets>',
      'the paper\'s structuring element: cross, square, or "0,0 1,0 ..."',
      parseElement,
    )
    .option('--corrections', "take the paper's optional last step, which smooths the map")
    .option('--dead <stones>', 'take the groups of these stones for dead, such as D4,Q16', vertices)
    .option('--alive <stones>', 'take the groups of these stones for alive', vertices)
    .option('--advice', "add the last move's intent, the big points and the best reinforcement")
    .option('--svg', 'print a picture')
    .action((file: string, flags: Flags, self: Command) =>
      run(file, { ...flags, json: globalOptions(self).json }),
    );

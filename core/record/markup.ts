import type { Point, Size } from '../board/point.ts';
import { setProperties, type Patch } from './edit.ts';
import { makeSgfPoint, makeSgfPoints, parseSgfPoint, parseSgfPoints } from './points.ts';
import type { GameNode, Properties } from './tree.ts';

/** SGF's signs on single points. `M` is the cross of older versions. */
const SHAPE_PROPERTIES = {
  TR: 'triangle',
  SQ: 'square',
  CR: 'circle',
  MA: 'cross',
  M: 'cross',
  SL: 'ring',
  TB: 'dot',
  TW: 'dot',
} as const;

/** The signs that the user can add, each with its property. */
const PENS = { triangle: 'TR', square: 'SQ', circle: 'CR', cross: 'MA', label: 'LB' } as const;
export type Pen = keyof typeof PENS;

export interface Sign {
  readonly point: Point;
  readonly kind: (typeof SHAPE_PROPERTIES)[keyof typeof SHAPE_PROPERTIES] | 'label';
  readonly text?: string;
}

export interface Markup {
  readonly signs: readonly Sign[];
  readonly strokes: readonly { readonly from: Point; readonly to: Point; readonly arrow: boolean }[];
  readonly dimmed: readonly Point[];
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

function parseLabel(size: Size, value: string): Sign | null {
  const [place, ...text] = value.split(':');
  const point = parseSgfPoint(size, place);
  return point === null ? null : { point, kind: 'label', text: text.join(':') };
}

function strokesOf(size: Size, values: readonly string[] = [], arrow: boolean): Markup['strokes'] {
  return values.flatMap((value) => {
    const [from, to = null] = value.split(':', 2).map((end) => parseSgfPoint(size, end));
    return from === null || to === null || from === to ? [] : { from, to, arrow };
  });
}

export function markupOf(size: Size, { properties }: GameNode): Markup {
  const signs: Sign[] = [
    ...Object.entries(SHAPE_PROPERTIES).flatMap(([name, kind]) =>
      parseSgfPoints(size, properties[name]).map((point) => ({ point, kind })),
    ),
    // Older versions list the points alone, to be lettered in order.
    ...parseSgfPoints(size, properties.L).map((point, i) => ({
      point,
      kind: 'label' as const,
      text: LETTERS[i % LETTERS.length].toLowerCase(),
    })),
    ...(properties.LB ?? []).flatMap((value) => parseLabel(size, value) ?? []),
  ];
  const strokes = [...strokesOf(size, properties.LN, false), ...strokesOf(size, properties.AR, true)];
  return { signs, strokes, dimmed: parseSgfPoints(size, properties.DD) };
}

/** Puts a pen's sign on a point in place of any other, or takes it off if it is there. A label takes the first free letter. */
export function toggleSign(size: Size, node: GameNode, point: Point, pen: Pen): Patch[] {
  const { signs } = markupOf(size, node);
  const changes: Properties = {
    LB: (node.properties.LB ?? []).filter((value) => parseLabel(size, value)?.point !== point),
  };
  for (const name of [...Object.keys(SHAPE_PROPERTIES), 'L']) {
    const points = parseSgfPoints(size, node.properties[name]);
    if (!points.includes(point)) continue;
    changes[name] = makeSgfPoints(
      size,
      points.filter((each) => each !== point),
    );
  }
  if (!signs.some((sign) => sign.point === point && sign.kind === pen)) {
    const letter = [...LETTERS].find((each) => signs.every(({ text }) => text !== each)) ?? '?';
    const value = makeSgfPoint(size, point) + (pen === 'label' ? `:${letter}` : '');
    const name = PENS[pen];
    changes[name] = [...(changes[name] ?? node.properties[name] ?? []), value];
  }
  return setProperties(node, changes);
}

import { language } from './catalogue.ts';

/** The system's own form of the language if it has one, so that `en-GB` keeps its dates. */
export function locale(): string {
  if (language() === 'zh') return 'zh-Hans';
  return (
    navigator.languages.find((tag) => /^[a-z]{2}-[A-Z]{2}$/.test(tag) && tag.startsWith(language())) ??
    language()
  );
}

/** Making a formatter costs far more than using one, and tables use them by the hundred. */
function remembered<Options, Format>(
  make: (locale: string, options: Options) => Format,
): (options: Options) => Format {
  const made = new Map<string, Format>();
  return (options) => {
    const key = locale() + JSON.stringify(options);
    const format = made.get(key) ?? make(locale(), options);
    made.set(key, format);
    return format;
  };
}

const numberFormat = remembered(
  (tag, options: Intl.NumberFormatOptions) => new Intl.NumberFormat(tag, options),
);
const dateFormat = remembered(
  (tag, options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(tag, options),
);

export const formatNumber = (value: number, options: Intl.NumberFormatOptions = {}): string =>
  numberFormat(options).format(value);

/** `share` runs from 0 to 1. */
export const formatPercent = (share: number): string => formatNumber(share, { style: 'percent' });

export const formatTime = (
  time: Date | number,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string => dateFormat(options).format(time);

/** A calendar day in ISO form, which may be partial: `1998`, `1998-03` or `1998-03-04`. */
export function formatDay(iso: string): string {
  const time = Date.parse(iso);
  if (Number.isNaN(time)) return iso;
  const [, month, day] = iso.split('-');
  return formatTime(time, {
    timeZone: 'UTC',
    year: 'numeric',
    month: month ? 'short' : undefined,
    day: day ? 'numeric' : undefined,
  });
}

export const formatList = (items: readonly string[]): string => new Intl.ListFormat(locale()).format(items);

/** For English messages: `1 game`, `1,200 games`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

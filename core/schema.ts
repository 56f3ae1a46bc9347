import * as v from 'valibot';

export const integer = (min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const text = (maxLength: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(maxLength));

/** An array that callers may pass as `readonly`. */
export const list = <Input, Output>(
  item: v.GenericSchema<Input, Output>,
  maxLength: number,
): v.GenericSchema<readonly Input[], Output[]> => v.pipe(v.array(item), v.maxLength(maxLength));

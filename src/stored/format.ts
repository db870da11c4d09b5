import * as v from 'valibot';
import type { Format } from '../core/state/store.js';
import { isWhole } from '../core/engine/checks.js';
import type { KeptFormat } from '../core/state/kept-value.js';

type Declaration<Value> = Omit<Format<Value>, 'read'>;

export type ValueOf<Of> = Of extends Format<infer Value> ? Value : never;

/**
 * Makes a format whose type and check both follow from one schema. A sound value is used exactly as
 * it was stored, because ids and checksums are made from its text.
 */
// @__NO_SIDE_EFFECTS__
export function storedFormat<Schema extends v.GenericSchema<object>>(
  declaration: Declaration<NoInfer<v.InferInput<Schema>>> & {
    schema: Schema;
    fresh: NoInfer<v.InferInput<Schema>>;
  },
): KeptFormat<v.InferInput<Schema>>;
export function storedFormat<Schema extends v.GenericSchema<object>>(
  declaration: Declaration<NoInfer<v.InferInput<Schema>>> & { schema: Schema },
): Format<v.InferInput<Schema>>;
export function storedFormat({
  schema,
  ...declaration
}: Declaration<object> & { schema: v.GenericSchema<object> }): Format<object> {
  return { ...declaration, read: (stored) => (v.is(schema, stored) ? stored : undefined) };
}

// @__NO_SIDE_EFFECTS__
export const whole = (least = 0, most = Infinity) =>
  v.custom<number>((value) => isWhole(value, least, most));

// @__NO_SIDE_EFFECTS__
export const byName = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.record(v.string(), schema);

export const maybeText = /* @__PURE__ */ v.optional(/* @__PURE__ */ v.string());

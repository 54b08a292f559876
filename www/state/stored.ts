// Reads stored data, which is JSON with a `version` field, and validates it. An invalid part gets its default value,
// and the rest is kept.

import * as v from "valibot";

export interface ReadResult<Value> {
  value?: Value;
  /** Why `value` is missing or incomplete. Data of a version that has no schema is not read at all. */
  loss?: "damaged" | "newer" | "older";
}

/** Set when a fallback is used during `readStored`, because valibot does not report that. */
let damaged = false;

/** Like `schema`, but an invalid value becomes `fallback` and the data is reported as damaged. */
export function withFallback<Schema extends v.GenericSchema>(
  schema: Schema,
  fallback: v.InferOutput<Schema>,
): v.SchemaWithFallback<Schema, () => v.InferOutput<Schema>> {
  return v.fallback(schema, () => {
    damaged = true;
    return fallback;
  });
}

const Versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

/** `formats` are the schemas of version 1, 2 and so on. */
export function readStored<Value>(
  text: string,
  formats: (v.GenericSchema<unknown, Value> | undefined)[],
): ReadResult<Value> {
  const fields = v.safeParse(Versioned, text);
  if (fields.success && fields.output.version > formats.length) return { loss: "newer" };
  if (!fields.success) return { loss: "damaged" };
  const at = fields.output.version - 1;
  const format = formats[at];
  if (!format) return { loss: at in formats ? "older" : "damaged" };
  damaged = false;
  const read = v.safeParse(format, fields.output);
  if (!read.success) return { loss: "damaged" };
  return { value: read.output, loss: damaged ? "damaged" : undefined };
}

// What the stored formats share: JSON with a version, checked like any other input. A part that cannot be read
// takes its default and the rest is kept.

import * as v from "valibot";

export interface ReadResult<Value> {
  value?: Value;
  /** Some of the text is not in `value`. A newer release's text is not read at all. */
  loss?: "damaged" | "newer";
}

let damaged = false;

/** `schema`, or `otherwise` for a value that does not fit it. */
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
  formats: v.GenericSchema<unknown, Value>[],
): ReadResult<Value> {
  const fields = v.safeParse(Versioned, text);
  if (fields.success && fields.output.version > formats.length) return { loss: "newer" };
  if (!fields.success) return { loss: "damaged" };
  damaged = false;
  const read = v.safeParse(formats[fields.output.version - 1] ?? v.never(), fields.output);
  if (!read.success) return { loss: "damaged" };
  return { value: read.output, loss: damaged ? "damaged" : undefined };
}

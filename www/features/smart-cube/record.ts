// What is stored about each smart cube that was connected, by its name.

import * as v from "valibot";
import { FACE_LETTERS, stickersSchema } from "../../state/entry";
import { type ReadResult, readStored } from "../../state/stored";

const Facelets = v.pipe(stickersSchema(FACE_LETTERS), v.length(54));

/** When the cube believed that it was `reported`, the user said that it was `real`. */
const Correction = v.object({ reported: Facelets, real: Facelets });
export type Correction = v.InferOutput<typeof Correction>;

const KnownCube = v.object({
  name: v.string(),
  mac: v.optional(v.string()),
  correction: v.optional(Correction),
});
export type KnownCube = v.InferOutput<typeof KnownCube>;

const KnownCubes = v.object({ version: v.literal(1), cubes: v.array(KnownCube) });
export type KnownCubes = v.InferOutput<typeof KnownCubes>;

export function readRecord(text: string): ReadResult<KnownCubes> {
  return readStored(text, [KnownCubes]);
}

export function withCube(record: KnownCubes | undefined, change: KnownCube): KnownCubes {
  const cubes = record?.cubes ?? [];
  const old = cubes.find(({ name }) => name === change.name);
  return { version: 1, cubes: [...cubes.filter((each) => each !== old), { ...old, ...change }] };
}

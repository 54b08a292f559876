// Reads a pasted text as a list of cubes. A timer's backup takes seconds to read, so the last result is cached.

import type { ListedCube } from "turnwise";
import { solver } from "../solver/client";
import type { Side } from "../state/entry";
import type { PastedText } from "../state/revision";
import { unlessInvalid } from "./unless-invalid";

let last: { inputs: unknown[]; rows: Promise<ListedCube[]> } | undefined;

/** Bare moves are for `size`, but a text that shows another size is read as what it is. */
async function readAnySize({ value, layout, size }: PastedText): Promise<ListedCube[]> {
  const rows = await solver.read_list(value, { layout, size: "any" });
  const sized = size && (await unlessInvalid(solver.read_list(value, { layout, size })));
  // An export's solves of other sizes are left out, and any other cube of another size is an error.
  const isAllOfSize =
    sized && sized.length >= rows.length && sized.every(({ error }) => error?.detail.kind !== "wrong-size");
  return isAllOfSize ? sized : rows;
}

/** Only a 3×3×3 has a goal, so a goal's text is read as one. */
export function readList(text: PastedText, side: Side = "start"): Promise<ListedCube[]> {
  const { value, layout, size } = text;
  const inputs = [value, layout, size, side];
  if (!last?.inputs.every((each, at) => each === inputs[at])) {
    const rows = side === "start" ? readAnySize(text) : solver.read_list(value, { layout });
    last = { inputs, rows };
    rows.catch(() => {
      if (last?.rows === rows) last = undefined;
    });
  }
  return last.rows;
}

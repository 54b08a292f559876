// Reads a pasted text as a list of cubes. A timer's backup takes seconds to read, so the last result is cached.

import type { ListedCube } from "turnwise";
import { solver } from "../solver/client";
import type { PastedText } from "../state/revision";

let last: (PastedText & { rows: Promise<ListedCube[]> }) | undefined;

export function readList({ value, layout }: PastedText): Promise<ListedCube[]> {
  if (last?.value !== value || last.layout !== layout) {
    const request = { value, layout, rows: solver.read_list(value, { layout }) };
    last = request;
    request.rows.catch(() => {
      if (last === request) last = undefined;
    });
  }
  return last.rows;
}

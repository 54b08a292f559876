// The rows of a pasted text. A timer's backup takes seconds to read, so the last answer serves all who ask.

import type { ListedCube } from "turnwise";
import { solver } from "../solver/client";
import type { Pasted } from "../state/revision";

let last: (Pasted & { rows: Promise<ListedCube[]> }) | undefined;

export function rowsOf({ value, layout }: Pasted): Promise<ListedCube[]> {
  if (last?.value !== value || last.layout !== layout) {
    const asked = { value, layout, rows: solver.read_list(value, { layout }) };
    last = asked;
    asked.rows.catch(() => {
      if (last === asked) last = undefined;
    });
  }
  return last.rows;
}

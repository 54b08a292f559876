// What each page of this tab's history shows, in sessionStorage. The list mirrors the history: a new page drops those
// that Forward could reach, as the browser does.

import * as v from "valibot";
import type { Visit } from "../state/app-state";
import { SIDES } from "../state/entry";
import { MODES } from "../state/puzzle-state";
import { readStored } from "../state/stored";
import { PUZZLES } from "../state/track";
import { revisionSchema } from "../state/work-schema";
import { StoredRecord } from "./stored-record";

/** No browser keeps more entries in a tab's history. */
const MAX_VISITS = 100;

const StoredVisit = v.union(
  PUZZLES.map((puzzle) =>
    v.object({
      page: v.string(),
      puzzle: v.literal(puzzle),
      mode: v.picklist(MODES),
      side: v.picklist(SIDES),
      present: revisionSchema(puzzle),
    }),
  ),
);

const StoredVisits = v.object({
  version: v.literal(1),
  /** The page that was shown last. */
  current: v.string(),
  visits: v.array(StoredVisit),
});
type StoredVisits = v.InferOutput<typeof StoredVisits>;

export class Visits {
  readonly #record = new StoredRecord<StoredVisits>("sessionStorage", "turnwise.visits", {
    read: (text) => readStored(text, [StoredVisits]),
    write: JSON.stringify,
  });
  #stored: StoredVisits = this.#record.read() ?? { version: 1, current: "", visits: [] };

  /** `readUnlisted` gives the visit of a page that is not in the list. */
  constructor(readonly readUnlisted: (page: string) => Visit | undefined) {}

  read(page: string): Visit | undefined {
    const listed = this.#stored.visits.find((each) => each.page === page);
    const unlisted = listed ? undefined : this.readUnlisted(page);
    if (unlisted) this.#stored.visits.unshift({ ...unlisted, page });
    return listed ?? unlisted;
  }

  write(page: string, visit: Visit): void {
    const { current, visits } = this.#stored;
    const indexOf = (wanted: string): number => visits.findIndex((each) => each.page === wanted);
    const next =
      indexOf(page) < 0
        ? [...visits.slice(0, indexOf(current) + 1), { ...visit, page }].slice(-MAX_VISITS)
        : visits.with(indexOf(page), { ...visit, page });
    if (page === current && JSON.stringify(next[indexOf(page)]) === JSON.stringify(visits[indexOf(page)]))
      return;
    this.#stored = { version: 1, current: page, visits: next };
    this.#record.replace(this.#stored);
  }
}

// Everything that the page shows, with no DOM. Fires `change`.

import { isRefusal } from "../../engine/errors";
import type { Puzzle } from "../../playback/track";
import { Draft } from "./draft";
import { PLAIN, painted, USUAL_SIDE } from "./entry";
import type { Link } from "./link";
import { Practice } from "./practice";
import type { Work } from "./saved";
import { DEFAULT_SETTINGS, type Settings } from "./settings";
import type { Core } from "./solving";
import { Workspace } from "./workspace";

/** More than this is not worth a store that holds a few megabytes in all. */
const LONGEST_KEPT_TEXT = 20_000;

export type Notice = "damagedLink" | "newerLink" | "damagedStore" | "notSaved" | "notLoaded";

interface Desk {
  workspace: Workspace;
  draft: Draft;
  practice: Practice;
}

export class Session extends EventTarget {
  puzzle: Puzzle = "cube";
  settings: Settings = DEFAULT_SETTINGS;
  /** The initial of the colour that a press paints. */
  brush = "w";
  notice: Notice | undefined;
  /** Switches to a newer release that is waiting. */
  update: (() => void) | undefined;

  readonly #desks: Record<Puzzle, Desk>;
  /** The link or page of history last gone to; an earlier one that is still being read gives way to it. */
  #destination: Link | Work | undefined;

  constructor(core: Core) {
    super();
    const changed = (): void => this.set({});
    const desk = (puzzle: Puzzle): Desk => {
      const workspace = new Workspace(core, puzzle);
      workspace.addEventListener("change", changed);
      return { workspace, draft: new Draft(workspace, changed), practice: new Practice(workspace, changed) };
    };
    this.#desks = { cube: desk("cube"), board: desk("board") };
  }

  get workspace(): Workspace {
    return this.#desks[this.puzzle].workspace;
  }

  /** The cube's workspace, whichever puzzle is in view. */
  get cube(): Workspace {
    return this.#desks.cube.workspace;
  }

  get draft(): Draft {
    return this.#desks[this.puzzle].draft;
  }

  get practice(): Practice {
    return this.#desks[this.puzzle].practice;
  }

  get work(): Work {
    const { cube, board } = this.#desks;
    const { error, text } = this.draft;
    const unread = error && text.length <= LONGEST_KEPT_TEXT ? text : undefined;
    return { puzzle: this.puzzle, cube: cube.workspace.snapshot, board: board.workspace.snapshot, unread };
  }

  set(change: Partial<Pick<Session, "puzzle" | "brush" | "notice" | "update">>): void {
    Object.assign(this, change);
    this.practice.refresh(this.settings.metric);
    this.dispatchEvent(new Event("change"));
  }

  configure(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    const { workspace } = this.#desks.cube;
    const { plan } = workspace.snapshot;
    const putAway = plan?.moves && !workspace.answer && !workspace.searching;
    if (change.metric && plan && !putAway && plan.metric !== change.metric)
      void workspace.solve(change.metric);
    this.dispatchEvent(new Event("settings"));
    this.set({});
  }

  /** Paints a sticker of the side being edited; its colour is then no longer in doubt. */
  paint(sticker: number, color: string): void {
    const { workspace } = this;
    const { entry, side, notes } = workspace;
    const doubtful = notes.doubtful?.filter((each) => each !== sticker);
    workspace.edit(painted(entry, side, sticker, color), { doubtful, expected: notes.expected });
  }

  /** Solves the entry, unless text that was meant to replace it has a mistake. */
  async solve(): Promise<void> {
    const { workspace, draft } = this;
    await draft.settle();
    if (!draft.error) await workspace.solve(this.settings.metric);
  }

  /** Fetches a part of the page that is loaded on demand; false, with a notice, if it does not come. */
  async load(part: () => Promise<unknown>): Promise<boolean> {
    try {
      await part();
      return true;
    } catch {
      this.set({ notice: "notLoaded" });
      return false;
    }
  }

  /** Brings back the work of an earlier visit. */
  resume(work: Work): void {
    this.puzzle = work.puzzle;
    for (const { workspace } of Object.values(this.#desks)) {
      void workspace.restore(work[workspace.puzzle] ?? workspace.snapshot, { undoable: false });
    }
    if (work.unread) this.draft.type(work.unread);
  }

  /** Goes to a page of the browser's history. The other puzzle is left as it is. */
  revisit(work: Work): void {
    this.puzzle = work.puzzle;
    this.notice = undefined;
    this.#destination = work;
    this.draft.dismiss();
    void this.workspace.restore(work[work.puzzle] ?? this.workspace.snapshot);
  }

  /** Enters a link's puzzle and starts solving it. False if it could not be entered. */
  async open(link: Link): Promise<boolean> {
    if (link.kind === "damaged" || link.kind === "newer") {
      this.set({ notice: `${link.kind}Link` });
      return false;
    }
    this.#destination = link;
    const { puzzle } = link;
    const { workspace, draft } = this.#desks[puzzle];
    draft.dismiss();
    this.set({ puzzle, notice: this.notice?.endsWith("Link") ? undefined : this.notice });
    if (link.kind === "entry") {
      // The page's own address names neither moves nor a place.
      const bare = !link.plan.moves && link.place === 0;
      void workspace.open(link.entry, link.plan, bare ? undefined : link.place);
      return true;
    }
    draft.layout = undefined;
    let opened = false;
    const side = USUAL_SIDE[puzzle];
    const other = side === "start" ? "goal" : "start";
    await workspace.attempt(async () => {
      const base = { ...PLAIN[puzzle] };
      try {
        const text = link[other];
        if (text !== undefined) base[other] = await readState(workspace, text);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        this.set({ notice: "damagedLink" });
        return;
      }
      if (link !== this.#destination) return;
      const plan = { metric: this.settings.metric };
      opened = await draft.take(link[side] ?? "", base, side, (entry) => void workspace.open(entry, plan, 0));
    });
    return opened;
  }
}

async function readState({ core, puzzle }: Workspace, text: string): Promise<string> {
  return puzzle === "cube" ? (await core.call("read_cube", text)).facelets : core.call("read_board", text);
}

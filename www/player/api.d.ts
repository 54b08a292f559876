/**
 * `<turnwise-player>`: solves a puzzle, or takes your moves, and plays them.
 * Each string property mirrors the attribute of the same name, and a change takes effect at once.
 */
export interface TurnwisePlayer extends HTMLElement {
  /** `cube`, the default, or `board`. */
  puzzle: string | null;
  /** A cube's size: `2`, `3` or `4`. By default it is what `state` or `start` shows, and bare moves are for a 3×3×3. */
  size: string | null;
  /** A cube to solve, as stickers or a scramble; a board to reach, or to start from if there is a `goal` or `moves`. */
  state: string | null;
  /** Where to begin; by default the solved cube or the base board. */
  start: string | null;
  /** Where to end; by default the solved cube. Ignored if there are `moves`. */
  goal: string | null;
  /** Moves to play in place of a solution. */
  moves: string | null;
  /** `beginner`, `cfop` or `roux`: a lesson in stages, in place of a short solution. Ignored if there are `moves`. */
  method: string | null;
  /** The face whose colour a `method` solves first: one of `URFDLB`, by default `U`. */
  first: string | null;
  /** `htm`, the default, or `qtm`. */
  metric: string | null;
  /** The order of a cube's stickers, if it is not to be detected. */
  layout: string | null;
  /** The colours of the faces U R F D L B, such as `yellow orange green white red blue`. */
  colors: string | null;
  /** Which pictures of a cube to show: `both`, the default, `net` or `3d`. */
  views: string | null;
  /** `light` or `dark`; by default the reader's own setting. */
  theme: string | null;
  /** 1 by default. */
  speed: number | null;
  /** Play as soon as the moves are known, unless the reader asks for reduced motion. */
  autoplay: boolean;

  /** The moves being shown; none before `ready`. */
  readonly sequence: readonly string[];
  /** A method's stages, each of the moves `sequence.slice(from, to)`; otherwise none. */
  readonly stages: readonly { readonly name: string; readonly from: number; readonly to: number }[];
  /** How many moves have been made. */
  readonly index: number;
  /** Why nothing can be played, after `error`. An invalid puzzle's error has the `code` that `solve_cube` or `solve_board` gives. */
  readonly error: (Error & { code?: string }) | undefined;

  play(): void;
  pause(): void;
  next(): void;
  previous(): void;
  /** Jumps to the state after this many moves. */
  seek(index: number): void;

  addEventListener<Type extends keyof TurnwisePlayerEvents>(
    type: Type,
    listener: (this: TurnwisePlayer, event: TurnwisePlayerEvents[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

export interface TurnwisePlayerEvents extends Omit<HTMLElementEventMap, "error"> {
  /** The moves are known. `states` has one more entry. */
  ready: CustomEvent<{ moves: readonly string[]; states: readonly string[] }>;
  /** The number of moves made has changed. */
  step: CustomEvent<{ index: number; state: string }>;
  /** Nothing can be played. It does not bubble. */
  error: CustomEvent<Error & { code?: string }>;
}

export declare const TurnwisePlayer: { prototype: TurnwisePlayer; new (): TurnwisePlayer };

declare global {
  interface HTMLElementTagNameMap {
    "turnwise-player": TurnwisePlayer;
  }
}

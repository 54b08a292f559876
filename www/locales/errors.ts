// Turns the core's errors, faults, repairs and notes into text in the current language.
//
// A message's id ends with the `kind` of its data. The kinds come from the core's generated types, so a new kind does
// not compile until it has a message and is given that message's variables.

import type {
  BoardError,
  Face,
  Fault,
  Finding,
  FindProblem,
  Problem,
  Reading,
  ReadNote,
  Size,
  Suggestion,
  TableError,
  TurnwiseError,
} from "turnwise";
import { isInputError } from "../solver/errors";
import {
  cross,
  dot,
  FACE_AXES,
  FACES,
  faceOf,
  hasCenters,
  offsetOf,
  sizeOf,
  type Vector,
} from "../state/geometry";
import { describeFailure } from "./failures";
import { hasMessage, t } from "./messages";

/** Gives the name of the colour that a letter of a state stands for. */
export type ColorNamer = (letter: Face) => string;

/** The errors that a user can cause. The others are mistakes in a call, and keep the core's English message. */
type Detail = Problem | Fault | BoardError | TableError | Exclude<FindProblem, { kind: "out-of-range" }>;

/** As in "top-front-right". */
const SPOKEN_ORDER: readonly Face[] = ["U", "D", "F", "B", "L", "R"];

/** The default, which calls each colour by its face's letter. */
const byLetter: ColorNamer = (letter) => letter;

export function describeError(error: unknown, color: ColorNamer = byLetter): string {
  if (!isInputError(error)) return describeFailure(error);
  return hasMessage(`error-${error.detail.kind}`)
    ? describeDetail(error.detail as Detail, color)
    : error.message;
}

export function describeFault({ detail }: Finding, color: ColorNamer = byLetter): string {
  return describeDetail(detail, color);
}

export function describeRepair({ detail, facelets }: Suggestion, color: ColorNamer = byLetter): string {
  const size = sizeOf(facelets);
  const faceName = hasCenters(size) ? color : sideName;
  switch (detail.kind) {
    case "wrong-sticker":
      return t("fix-wrong-sticker", {
        sticker: stickerName(detail.sticker, size, color),
        from: color(detail.from),
        to: color(detail.to),
      });
    case "swapped-stickers": {
      const [first, second] = detail.stickers;
      return t("fix-swapped-stickers", {
        first: stickerName(first, size, color),
        second: stickerName(second, size, color),
      });
    }
    case "turned-faces": {
      const turns = FACES.flatMap((face, index) => {
        const quarters = detail.quarters[index];
        return quarters ? [t("fix-turned-face", { face: faceName(face), quarters })] : [];
      });
      return t("fix-turned-faces", { turns: series(turns) });
    }
    case "exchanged-faces": {
      const [first, second] = detail.faces;
      return t("fix-exchanged-faces", {
        first: faceName(first),
        second: faceName(second),
        centers: `${detail.centers}`,
      });
    }
  }
}

export function describeNote(note: ReadNote): string {
  if ("text" in note) return t(`read-note-${note.kind}`, note);
  if ("puzzle" in note) return t(`read-note-${note.kind}`, note);
  if ("count" in note) return t(`read-note-${note.kind}`, asText(note));
  if ("line" in note) return t(`read-note-${note.kind}`, asText(note));
  return t(`read-note-${note.kind}`);
}

/** The cubes that ambiguous stickers could be. */
export function readingsOf(error: TurnwiseError): Reading[] {
  const detail = error.detail as Detail;
  return detail.kind === "several-layouts" ? detail.readings : [];
}

/** The size of cube whose scramble ambiguous moves look like. */
export function resembledSize(error: Pick<TurnwiseError, "detail">): Size | undefined {
  const detail = error.detail as Detail;
  return detail.kind === "looks-like" ? detail.size : undefined;
}

function describeDetail(detail: Detail, color: ColorNamer): string {
  const colors = (faces: Face[]): string => series(faces.map(color));
  const places = (slots: Face[][], size: Size): string =>
    slots.map((slot) => slotName(slot, size, color)).join(t("place-and"));
  switch (detail.kind) {
    case "centers":
      return t("error-centers", { color: color(detail.color), count: detail.faces.length });
    case "color-count":
      return t("error-color-count", {
        color: color(detail.color),
        count: detail.stickers.length,
        all: detail.size ** 2,
      });
    case "unknown-piece": {
      const { flaw } = detail;
      const reason =
        flaw.kind === "opposite"
          ? t("flaw-opposite", { colors: colors(flaw.colors) })
          : t(`flaw-${flaw.kind}`);
      return t("error-unknown-piece", {
        place: places([detail.slot], detail.size),
        colors: colors(detail.colors),
        reason,
      });
    }
    case "duplicate-piece":
      return t("error-duplicate-piece", {
        places: places(detail.slots, detail.size),
        count: detail.slots.length,
        colors: colors(detail.colors),
        copies: detail.size === 4 && detail.colors.length === 2 ? 2 : 1,
      });
    case "flipped-wing":
      return t("error-flipped-wing", { places: places(detail.slots, 4), colors: colors(detail.colors) });
    case "unsupported-size":
      return t("error-unsupported-size", detail);
    case "twist":
      return t("error-twist", { clockwise: `${detail.clockwise}` });
    case "sticker-count": {
      const { count, size } = detail;
      const all = 6 * size ** 2;
      return t(
        "error-sticker-count",
        asText({ count, size, all, difference: Math.abs(count - all), excess: count > all }),
      );
    }
    case "not-a-permutation": {
      const tiles = (fault: "repeated" | "missing"): string | false =>
        detail[fault].length > 0 &&
        t(`tiles-${fault}`, { tiles: series(detail[fault].map(String)), count: detail[fault].length });
      const count = detail.count !== 8 && t("tiles-count", asText(detail));
      return [count, tiles("repeated"), tiles("missing"), t("error-not-a-permutation")]
        .filter(Boolean)
        .join(t("sentence-gap"));
    }
    case "too-many-board-moves":
      return t("error-too-many-board-moves", detail);
    case "unreachable":
      return t("error-unreachable", {
        moves: detail.moves.join(" "),
        reason: t(`obstacle-${detail.reason}`),
      });
    case "repeat-or-rotation":
      return t("error-repeat-or-rotation", asText(detail));
    case "face-count":
      return t("error-face-count", asText({ ...detail, all: detail.size ** 2 }));
    case "repeated-label":
      return t("error-repeated-label", detail);
    case "labels-disagree":
      return t("error-labels-disagree", detail);
    case "extra-symbol":
      return t("error-extra-symbol", asText(detail));
    case "wrong-size":
      return t("error-wrong-size", detail);
    case "other-size":
      return t("error-other-size", detail);
    case "piece-array":
      return t("error-piece-array", detail);
    case "unknown-tile":
      return t("error-unknown-tile", asText(detail));
  }
  // The other kinds have one variable or none. Each test narrows the kinds, so that `tsc` checks their messages.
  if ("text" in detail) return t(`error-${detail.kind}`, asText(detail));
  if ("found" in detail) return t(`error-${detail.kind}`, detail);
  if ("puzzle" in detail) return t(`error-${detail.kind}`, detail);
  if ("count" in detail) return t(`error-${detail.kind}`, asText(detail));
  if ("megabytes" in detail) return t(`error-${detail.kind}`, asText(detail));
  return t(`error-${detail.kind}`);
}

/** Makes each value a string. Fluent would write the number 1234 as "1,234". */
function asText<Values extends object>(values: Values): Record<keyof Values, string> {
  const entries = Object.entries(values).map(([name, value]) => [name, String(value)]);
  return Object.fromEntries(entries);
}

/** "a, b and c". Unlike `listOf`, it lets a language do without the "and". */
function series(items: string[]): string {
  const allButLast = items.slice(0, -1).join(t("series-comma"));
  return [allButLast, items.at(-1)].filter(Boolean).join(t("series-last"));
}

/** A face by its position, for a cube that has no fixed centre and is held as it was entered. */
function sideName(face: Face): string {
  return t("place-side", { face });
}

function slotName(faces: Face[], size: Size, color: ColorNamer): string {
  if (hasCenters(size)) return t("place-piece", { centers: series(faces.map(color)), count: faces.length });
  const sides = SPOKEN_ORDER.filter((face) => faces.includes(face))
    .map(sideName)
    .join(t("place-hyphen"));
  const [first, second, third] = faces.map((face) => FACE_AXES[face].out);
  if (!first || !second || third) return t("place-held-corner", { sides });
  // The order of a wing's two faces says which end of the edge it is at.
  return t("place-held-wing", { sides, end: sideName(faceTowards(cross(first, second), 1)) });
}

/** A 3×3×3's sticker is named by the colours of centres, since the user may hold that cube any way. */
function stickerName(sticker: number, size: Size, color: ColorNamer): string {
  const face = faceOf(sticker, size);
  if (!hasCenters(size)) {
    const [row, column] = [(Math.floor(sticker / size) % size) + 1, (sticker % size) + 1];
    return t("place-held-sticker", { side: sideName(face), row, column });
  }
  const centers = facesBeside(sticker).map(color);
  if (centers.length === 0) return t("place-center", { color: color(faceTowards(FACE_AXES[face].out, -1)) });
  return t("place-sticker", { color: color(face), centers: series(centers), count: centers.length });
}

/** The other faces that a sticker's piece is on, in the order above, left, right, below on the net. */
export function facesBeside(sticker: number): Face[] {
  const { right, down } = FACE_AXES[faceOf(sticker, 3)];
  const [x, y] = offsetOf(sticker, 3);
  const sideways = x ? [faceTowards(right, x)] : [];
  const vertical = y ? [faceTowards(down, y)] : [];
  return y < 0 ? [...vertical, ...sideways] : [...sideways, ...vertical];
}

function faceTowards(axis: Vector, sign: number): Face {
  return FACES.find((face) => dot(FACE_AXES[face].out, axis) === sign) as Face;
}

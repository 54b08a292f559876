import type { Face } from "turnwise";
import { defineEnglish } from "./language";
import { type ColorNamer, FACE_ORDER, locate, type Wording } from "./wording";

const FACES = { U: "top", R: "right", F: "front", D: "bottom", L: "left", B: "back" };
const TURNS = ["", "a quarter turn clockwise", "a half turn", "a quarter turn anticlockwise"];

const list = (items: (string | number)[]): string => new Intl.ListFormat("en-GB").format(items.map(String));
const every = (items: unknown[]): string => (items.length === 2 ? "both" : "all");

// The person may hold the cube any way, so places go by the colours of the centres.
const centres = (faces: Face[], color: ColorNamer): string =>
  `the ${list(faces.map(color))} ${faces.length === 1 ? "centre" : "centres"}`;

const slot = (sides: Face[], color: ColorNamer): string =>
  `${sides.length === 2 ? "edge" : "corner"} between ${centres(sides, color)}`;

function sticker(index: number, color: ColorNamer): string {
  const { face, opposite, beside } = locate(index);
  if (beside.length === 0) return `the centre opposite the ${color(opposite)} one`;
  return `the ${color(face)} face's sticker nearest ${centres(beside, color)}`;
}

function tiles(some: number[], fault: string): string {
  if (some.length === 0) return "";
  return some.length === 1 ? `Tile ${some} is ${fault}. ` : `Tiles ${list(some)} are ${fault}. `;
}

const byHand = (what: string, mend: string): string =>
  `It is as if ${what}. If every sticker is entered rightly, the cube may have been put together wrongly. ` +
  `To mend it, ${mend}, then enter the cube again.`;

export const errorText = defineEnglish<Wording>({
  engine: {
    load: "The solver did not load. Check the connection and try again; what you entered is kept.",
    unsupported:
      "This browser is too old for the solver, which needs WebAssembly with SIMD. Update it, or use another.",
    crash: "The solver stopped unexpectedly. Try again; what you entered is kept.",
  },
  unexpected: (message) => `Something went wrong: ${message}`,
  refusals: {
    "no-cube": () => "There is no cube here. Enter 54 stickers, or moves such as R U R' U'.",
    "not-a-move": ({ text }) => `“${text}” is not a move. Moves look like R, U', F2, Rw, M or x.`,
    "lone-suffix": ({ text }) =>
      `“${text}” belongs to no move. Put it straight after one, as in R2, or remove it.`,
    "no-such-layer": ({ text }) => `“${text}” turns a layer that a 3×3×3 cube does not have.`,
    unmatched: ({ text }) => `This “${text}” has no partner. Add one, or remove it.`,
    "misplaced-divider": ({ text }) => `This “${text}” is out of place. Write [R, U] or [F: R U].`,
    "repeat-or-rotation": ({ times }) =>
      `“x${times}” has two meanings here. To repeat the moves, write (…)${times}; to turn the whole cube, (…) . x${times}`,
    "dash-or-prime": () =>
      "This dash has two meanings. For an anticlockwise turn write R' U; otherwise write R U.",
    "sticker-count": ({ count }) =>
      `A cube has 54 stickers, but this has ${count}: ${Math.abs(count - 54)} too ${count < 54 ? "few" : "many"}.`,
    "face-count": ({ face, count }) => `A face has 9 stickers, but the ${FACES[face]} face has ${count}.`,
    "repeated-label": ({ face }) =>
      `Two faces are labelled as the ${FACES[face]}. Use each of U, R, F, D, L and B once.`,
    "some-labels": () => "Only some faces have a label that can be read. Label all six: U, R, F, D, L and B.",
    "stickers-and-moves": () =>
      "These letters look like stickers, but there are moves too. Enter only one of the two.",
    "labels-disagree": ({ labels }) =>
      `The faces are labelled in the order ${labels}, which is not the order chosen.`,
    "extra-symbol": ({ symbol, count }) =>
      `A cube has six colours, but this has ${count} different symbols. The rarest is “${symbol}”: check it.`,
    "several-layouts": () => "These stickers can be read as different cubes. Choose yours.",
    "unknown-layout": ({ text }) => `“${text}” is not an order of the six faces.`,
    "text-too-long": () => "The text is over 1 MB, too long to be a cube.",
    "list-too-long": ({ megabytes }) => `The list is over ${megabytes} MB. Paste it in parts.`,
    "nested-too-deep": () => "The brackets are nested more than 64 deep.",
    "too-many-moves": () => "Written out, this is more than 100,000 moves.",
    "several-cubes": ({ count }) => `This is a list of ${count} cubes. Enter one of them.`,
    "other-puzzle": ({ puzzle }) => `This is a ${puzzle} scramble. Only the 3×3×3 cube can be read.`,
    "looks-like": ({ puzzle }) =>
      `This looks like a ${puzzle} scramble. If it is for a 3×3×3 cube, choose “Read as a scramble” below.`,
    "other-size": ({ puzzle, count }) => `These ${count} stickers are a ${puzzle} cube. A 3×3×3 cube has 54.`,
    "piece-cycle": ({ text }) =>
      `“${text}” looks like a cycle of pieces, not moves. If it is moves, put a space after each.`,
    "sign-before-move": ({ text }) =>
      `The sign in “${text}” has two meanings. For an anticlockwise turn write R'; otherwise write R.`,
    "piece-array": ({ name, length, highest }) =>
      `The array “${name}” needs ${length} numbers from 0 to ${highest}.`,
    "broken-json": () => "This JSON breaks off or is damaged here. Copy all of it again.",

    centers: (fault, color) =>
      fault.faces.length === 1
        ? `A ${color(fault.color)} centre is out of place. Check the six centres.`
        : `${fault.faces.length} centres are ${color(fault.color)}. Each face has a centre of its own colour.`,
    "color-count": (fault, color) =>
      `${fault.stickers.length} ${fault.stickers.length === 1 ? "sticker is" : "stickers are"} ${color(fault.color)}, but a cube has 9 of each colour.`,
    "unknown-piece": ({ slot: sides, colors, flaw }, color) => {
      const why =
        flaw.kind === "opposite"
          ? `${list(flaw.colors.map(color))} are opposite faces, so no piece has both`
          : {
              repeated: "no piece has a colour twice",
              mirrored: "the real corner has these the other way round",
            }[flaw.kind];
      return `The ${slot(sides, color)} is ${list(colors.map(color))}, but ${why}. Check its stickers.`;
    },
    "duplicate-piece": ({ colors, slots }, color) =>
      `The ${slots.map((sides) => slot(sides, color)).join(" and the ")} are ${every(slots)} ${list(colors.map(color))}, but a cube has only one such piece. Check their stickers.`,
    twist: ({ clockwise }) =>
      byHand(
        "one corner had been twisted in its place",
        `twist any one corner a third of a turn ${clockwise ? "anticlockwise" : "clockwise"}`,
      ),
    flip: () =>
      byHand(
        "one edge had been flipped in its place",
        "take out any one edge and put it back the other way round",
      ),
    parity: () =>
      byHand(
        "two pieces had changed places",
        "take out any two edges of one face and exchange them, keeping the same stickers on that face",
      ),

    "no-board": () =>
      "There is no board here. Write the tiles 1 to 8 clockwise from the top left, as in 26845731.",
    "not-in-board": ({ found }) => `“${found}” is not part of a board. Write only the tiles 1 to 8.`,
    "unknown-tile": ({ tile }) => `There is no tile ${tile}. The tiles are 1 to 8.`,
    "not-a-permutation": ({ count, repeated, missing }) =>
      `${count === 8 ? "" : `A board has 8 tiles, not ${count}. `}${tiles(repeated, "repeated")}${tiles(missing, "missing")}Use each of 1 to 8 once.`,
    "board-shape": () =>
      "These lines could be read in two ways. Write one line clockwise, or two lines of four as drawn.",
    "not-a-board-move": ({ found }) => `“${found}” is not a move. The board's moves are A, B and C.`,
    "board-too-large": () => "The text is over 1 MB. A board is only 8 digits.",
    "too-many-board-moves": ({ limit }) => `There are more than ${limit.toLocaleString("en")} moves.`,

    "out-of-memory": ({ megabytes }) =>
      `This device refused ${megabytes} MB of memory for a table. Choose smaller tables.`,
    "damaged-table": () => "The stored tables are damaged or out of date. Build them again.",
  },
  slips: {
    "wrong-sticker": (slip, color) =>
      `Make ${sticker(slip.sticker, color)} ${color(slip.to)}, not ${color(slip.from)}`,
    "swapped-stickers": ({ stickers }, color) =>
      `Swap ${stickers.map((each) => sticker(each, color)).join(" with ")}`,
    "turned-faces": ({ quarters }, color) =>
      `Turn the picture of ${list(FACE_ORDER.flatMap((face, at) => (quarters[at] ? [`the ${color(face)} face ${TURNS[quarters[at]]}`] : [])))}`,
    "exchanged-faces": (slip, color) =>
      `Exchange the ${list(slip.faces.map(color))} faces${slip.centers ? "" : ", all but their centres"}`,
  },
  notes: {
    "brackets-as-group": ({ text }) =>
      `The moves in “${text}” were read in their place. If they are NISS, write ^ before the bracket.`,
    "brackets-as-niss": ({ text }) => `“${text}” was read as NISS: its inverse comes after the other moves.`,
    "word-as-moves": ({ text }) =>
      `“${text}” was read as moves. If it is a name, put a colon after it or remove it.`,
    quoted: () => "The apostrophes at both ends were read as quotation marks, not as primes.",
    inverted: () => "The link shows moves that solve a cube, so the cube is their inverse.",
    "looks-like": ({ puzzle }) => `This was read as a 3×3×3 scramble, but it looks like one for a ${puzzle}.`,
    "left-out": ({ count }) => `Solves of other puzzles, or with no scramble, were left out: ${count}.`,
    "bad-row": ({ line }) => `A solve on line ${line} cannot be read, and was left out.`,
    "unread-solution": ({ text }) => `The solution was left out, because “${text}” in it cannot be played.`,
  },
});

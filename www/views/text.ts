import type { Face } from "turnwise";
import { defineEnglish } from "../locales/language";

/** Clockwise quarter turns. */
type Quarters = 1 | 2 | 3;

const SIDES = { U: "top", R: "right", F: "front", D: "bottom", L: "left", B: "back" };
const WAYS = { 1: "clockwise", 2: "a half turn", 3: "anticlockwise" };

export const text = defineEnglish({
  colors: { white: "white", red: "red", green: "green", yellow: "yellow", orange: "orange", blue: "blue" },
  colorLetters: { white: "W", red: "R", green: "G", yellow: "Y", orange: "O", blue: "B" },
  unpainted: "unpainted",
  faces: { U: "Up", R: "Right", F: "Front", D: "Down", L: "Left", B: "Back" },
  net: "Cube net",
  sticker: (face: string, place: number, color: string) => `${face} ${place}: ${color}`,
  marked: "Part of a fault",
  doubtful: "Uncertain colour",
  board: "Board",
  tile: (position: number, tile: string) => `Position ${position}: tile ${tile}`,
  cube3d: "3D cube",
  orbit: "Drag, or use the arrow keys, to look round",
  seenFrom: {
    U: "From above",
    R: "From the right",
    F: "From the front",
    D: "From below",
    L: "From the left",
    B: "From behind",
  },
  resetView: "Reset view",

  play: "Play",
  pause: "Pause",
  next: "Next step",
  previous: "Previous step",
  start: "To the start",
  end: "To the end",
  timeline: "Moves made",
  place: (made: number, all: number) => `${made} of ${all}`,
  speed: "Speed",
  solution: "Solution",
  earlier: "Earlier moves",
  later: "Later moves",
  copy: "Copy moves",
  copied: "Copied",
  print: "Print the steps",
  sheet: (moves: number) => `Turnwise: ${moves} ${moves === 1 ? "move" : "moves"}`,
  sheetKey: "Each picture shows the puzzle before its move.",
  result: "Result",
  follow: "Follow along",
  tryStep: "Try this step",
  keepHolding: "Keep holding it this way between moves.",
  ready: "I am holding it",
  goOn: (move: number) => `Go on from move ${move}`,
  fromFirst: "Start from move 1",
  likeThis: (made: number) => `After ${made} ${made === 1 ? "move" : "moves"}, the puzzle looks like this.`,
  missesGoal: "These moves end here, short of the goal",
  onward: "Done, next move",
  finish: "Finish",
  onwardHint: "Tap the picture or press Space to go on",
  back: "Back",
  again: "Show me",
  speak: "Read aloud",
  lost: "I am lost",
  close: "Close",

  hold: (up: string, front: string) =>
    `Hold the cube with the ${up} centre on top and the ${front} centre facing you`,
  turnFace: (face: Face, color: string, quarters: Quarters) =>
    `Turn the ${SIDES[face]} (${color}) face ${WAYS[quarters]}`,
  turnWide: (face: Face, color: string, quarters: Quarters) =>
    `Turn the two ${SIDES[face]} (${color}) layers ${WAYS[quarters]}`,
  turnSlice: (face: Face, quarters: Quarters) =>
    `Turn the middle layer ${WAYS[quarters]}, as seen from the ${SIDES[face]}`,
  turnWhole: (face: Face, quarters: Quarters) =>
    `Turn the whole cube ${WAYS[quarters]}, as seen from the ${SIDES[face]}`,
  flow: (side: Face, towards: Face) =>
    `Its ${SIDES[side]} side goes ${{ U: "up", R: "to the right", F: "towards you", D: "down", L: "to the left", B: "away from you" }[towards]}`,
  endWith: (up: string, front: string) => `End with ${up} on top and ${front} in front`,
  eitherWay: "Two quarter turns, either way round",
  boardMoves: {
    A: "Swap the two rows",
    B: "Shift both rows one place to the right",
    C: "Turn the middle four tiles clockwise",
  } as Record<string, string>,
  rotations: (count: number) => `+ ${count} of the whole cube`,
  moveOf: (move: number, all: number) => `Move ${move} of ${all}`,
  finished: (moves: number) => `Done, in ${moves} ${moves === 1 ? "move" : "moves"}`,
  sentences: (parts: string[]) => `${parts.join(". ")}.`,
});

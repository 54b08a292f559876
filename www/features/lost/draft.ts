// The face that is being entered, as colour initials. It is kept in the screen's detail, so that it outlasts a reload.

import type { Size } from "turnwise";
import { countOf, UNPAINTED } from "../../state/entry";
import { CENTER, hasCenters } from "../../state/geometry";
import { indexOfSameFace } from "../../state/holdings";

export interface Draft {
  face: string;
  /** Its place among the faces given: past the last, unless one is being corrected. */
  index: number;
}

/** Only a 3×3×3's face has a fixed centre. */
export function centerOfFace(face: string): string | undefined {
  return face.length === 9 ? face[CENTER] : undefined;
}

export function emptyFace(size: Size, center: string): string {
  return Array.from({ length: size ** 2 }, (_, at) =>
    hasCenters(size) && at === CENTER ? center : UNPAINTED,
  ).join("");
}

/** A face's centre tells which face it is. Without one, its index is written too. */
export function writeDraft({ face, index }: Draft): string {
  return centerOfFace(face) ? face : `${face}:${index}`;
}

/** Undefined for a text that is no face of this size. */
export function readDraft(text: string, size: Size, seen: readonly string[]): Draft | undefined {
  const [face = "", written] = text.split(":");
  const index = hasCenters(size) ? seen.findIndex((each) => each[CENTER] === face[CENTER]) : Number(written);
  return face.length === size ** 2 ? { face, index: seen[index] ? index : seen.length } : undefined;
}

/** The index of another of the faces `seen` that matches in some rotation, or −1. */
export function indexOfTwin({ face, index }: Draft, seen: readonly string[]): number {
  return indexOfSameFace(
    face,
    seen.map((other, at) => (at === index ? "" : other)),
  );
}

/** Whether a cube cannot have this face twice, because one colour fills more than half of it. */
export function cannotOccurTwice(face: string): boolean {
  return [...face].some((color) => 2 * countOf(color, face) > face.length);
}

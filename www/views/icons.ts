// Line icons on a 24-unit square. They are decoration: the control that holds one has the accessible name.

import { html, type TemplateResult } from "lit";

const PATHS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  next: "m9 5 7 7-7 7",
  previous: "m15 5-7 7 7 7",
  start: "M6 6v12M18 6l-8 6 8 6z",
  end: "M18 6v12M6 6l8 6-8 6z",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  rotate: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 12 5 5 9-10",
  speak: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  bluetooth: "m7 7 10 10-5 5V2l5 5L7 17",
  hint: "M9 18h6M10 21h4M9 15a6 6 0 1 1 6 0z",
  lesson: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
  cross: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  review: "M5 20v-7M12 20V4M19 20V9",
  timer: "M12 6a8 8 0 1 0 .01 0M12 10v4M9 2h6",
  board: "M2 7h20v10H2zM2 12h20M7 7v10M12 7v10M17 7v10",
  warning: "M12 4 2 20h20zM12 10v4M12 17h.01",
} as const;

export type IconName = keyof typeof PATHS;

const SOLID: readonly IconName[] = ["play", "pause", "start", "end"];

export function icon(name: IconName): TemplateResult {
  return html`<svg viewBox="0 0 24 24" width="20" height="20" aria-hidden="true" stroke="currentColor"
    fill=${SOLID.includes(name) ? "currentColor" : "none"} stroke-width="2" stroke-linecap="round"
    stroke-linejoin="round"><path d=${PATHS[name]} /></svg>`;
}

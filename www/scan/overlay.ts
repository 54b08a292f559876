// The grid that lies over the camera's view or a photo, with the colour read from each sticker.

import { type CSSResult, css, html, svg, type TemplateResult } from "lit";
import { type Corners, PLACES, projection, type Rgb } from "./grid";

export const overlayStyles: CSSResult = css`
  .overlay { position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none; }
  .overlay path { fill: none; stroke-linecap: round; vector-effect: non-scaling-stroke; }
`;

export function cssColor(color: Rgb): string {
  return `rgb(${color.join(" ")})`;
}

export function overlay(corners: Corners, colors: readonly Rgb[]): TemplateResult {
  const project = projection(corners);
  const lines = [0, 1, 2, 3]
    .map((at) => `M${project(at, 0)} ${project(at, 3)}M${project(0, at)} ${project(3, at)}`)
    .join("");
  // Light on dark, so that it shows on any picture.
  const outlined = (path: string): TemplateResult =>
    svg`<path d=${path} stroke="#000a" stroke-width="4" /><path d=${path} stroke="#fff" stroke-width="2" />`;
  return html`<svg class="overlay" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
    ${outlined(lines)}
    ${colors.map((color, place) => {
      const [x, y] = PLACES[place] ?? [0, 0];
      const points = [
        project(x - 0.17, y - 0.17),
        project(x + 0.17, y - 0.17),
        project(x + 0.17, y + 0.17),
        project(x - 0.17, y + 0.17),
      ];
      return svg`<polygon points=${points.join(" ")} fill=${cssColor(color)} />${outlined(`M${points.join(" ")}z`)}`;
    })}
  </svg>`;
}

// `node bench/colors.js`: how fast and how often `resolve_colors` is right, on generated lighting.

import init from "turnwise";
import { SCHEMES } from "./lighting.js";
import { runIfMain } from "./report.js";
import { generateScans, readOrRefuse, score } from "./scans.js";

/** @type {(part: number, whole: number) => string} */
const share = (part, whole) =>
  `${part} of ${whole}${whole ? ` (${((100 * part) / whole).toFixed(1)}%)` : ""}`;

export async function measure() {
  await init();
  const scans = generateScans(2000);
  const times = scans.slice(0, 200).map(({ samples }) => {
    const started = performance.now();
    readOrRefuse(samples);
    return performance.now() - started;
  });
  times.sort((one, other) => one - other);
  const [median = 0, slow = 0] = [times[100], times[197]];

  const tallies = Object.keys(SCHEMES).map((name) => ({
    name,
    ...score(scans.filter(({ scheme }) => scheme === name)),
  }));
  /** @type {(field: "right" | "unmarked" | "wrong" | "caught") => number} */
  const total = (field) => tallies.reduce((sum, tally) => sum + tally[field], 0);
  const [right, wrong, caught] = [total("right"), total("wrong"), total("caught")];
  const harsh = score(generateScans(500, { harshness: 1.6 }));
  const turned = score(generateScans(300, { turnedFaces: 2, scrambled: true }));
  return [
    {
      measure: "Colours: time a cube, median",
      ours: `${median.toFixed(1)} ms`,
      target: "< 50 ms",
      met: median < 50,
    },
    { measure: "Colours: time a cube, 99th percentile", ours: `${slow.toFixed(1)} ms` },
    {
      measure: "Generated cubes exactly right",
      ours: share(right, scans.length),
      target: "≥ 99%",
      met: right >= 0.99 * scans.length,
    },
    ...tallies.map(({ name, right, wrong }) => ({
      measure: `… with ${name} colours`,
      ours: share(right, right + wrong),
    })),
    {
      measure: "… of the rest, a wrong sticker marked",
      ours: share(caught, wrong),
      target: "≥ 90%",
      met: caught >= 0.9 * wrong,
    },
    { measure: "… of those right, nothing marked", ours: share(total("unmarked"), right) },
    { measure: "In light 1.6 times as harsh, exactly right", ours: share(harsh.right, 500) },
    { measure: "… of the rest, a wrong sticker marked", ours: share(harsh.caught, harsh.wrong) },
    { measure: "Random cubes with two faces turned, exactly right", ours: share(turned.right, 300) },
  ];
}

await runIfMain(import.meta.url, measure);

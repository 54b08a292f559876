// `node bench/stages.js`: the length and the time of lessons, beside rubiks-cube-solver's CFOP.

import { createRequire } from "node:module";
import init, { solve_in_stages } from "turnwise";
import { duration, mean, RANDOM_CUBES, timed } from "./figures.js";
import { comparisonRow, runIfMain } from "./report.js";

const PEER = "rubiks-cube-solver";
/** @type {(cube: string) => string} */
const peer = createRequire(import.meta.url)(PEER);

/** The peer takes the faces in the order FRUDLB, in lower case. @param {string} cube */
const forPeer = (cube) =>
  [2, 1, 0, 3, 4, 5].map((face) => cube.slice(face * 9, face * 9 + 9).toLowerCase()).join("");

export async function measure() {
  await init();
  const runs = RANDOM_CUBES.map((cube) => ({
    beginner: timed(() => solve_in_stages(cube, { method: "beginner" })),
    cfop: timed(() => solve_in_stages(cube, { method: "cfop" })),
    roux: timed(() => solve_in_stages(cube, { method: "roux" })),
    peer: timed(() => peer(forPeer(cube))),
  }));
  const later = (/** @type {keyof (typeof runs)[0]} */ name) =>
    mean(runs.slice(1).map((run) => run[name].ms));
  const peerTurns = mean(runs.map((run) => run.peer.result.split(" ").length));
  /** @type {(method: import("turnwise").Method, name: string, most: number) => import("./report.js").Row[]} */
  const rows = (method, name, most) => {
    const lessons = runs.map((run) => run[method].result);
    const turns = mean(lessons.map(({ length }) => length));
    const rotations = mean(lessons.map(({ moves }) => moves.filter((move) => move[0] === "y").length));
    const against = method === "cfop" ? { against: `${PEER}: ${peerTurns.toFixed(1)}` } : {};
    return [
      {
        measure: `${name}: mean turns`,
        ours: turns.toFixed(1),
        ...against,
        target: `≤ ${most}`,
        met: turns <= most,
      },
      { measure: `${name}: mean rotations to line up`, ours: rotations.toFixed(1) },
      { measure: `${name}: the first cube`, ours: duration(runs[0]?.[method].ms ?? Number.NaN) },
      comparisonRow(`${name}: mean time after the first`, later(method), PEER, later("peer"), 0.5),
    ];
  };
  return [...rows("beginner", "Beginner", 130), ...rows("cfop", "CFOP", 58), ...rows("roux", "Roux", 50)];
}

await runIfMain(import.meta.url, measure);

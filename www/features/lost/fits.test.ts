import init, { cube_holding, fit_faces } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { HOLDINGS, play, solvedOf } from "../../../tests/model";
import { relabel } from "../../state/entry";
import { allHoldings } from "../../state/holdings";
import { fitsInScheme } from "./fits";

beforeAll(() => init());

test.each(["URFDLB", "DRFULB", "URFBLD"])(
  "a 4×4×4 in the scheme %s fits only in that scheme",
  async (scheme) => {
    const solved = relabel(solvedOf(4), "URFDLB", scheme);
    const cube = [...solved].with(22, solved[89]).with(89, solved[22]).join("");
    const holdings = await allHoldings({ cube_holding: async (...all) => cube_holding(...all) }, 4);
    const model = play(solved, ["Rw", "U", "Fw'", "L2"]);
    const fits = await fitsInScheme(cube, model, holdings, async (faces) => fit_faces(faces));
    // Each of the two stray stickers may be in four places.
    expect(fits).toHaveLength(16);
    expect(HOLDINGS.map((moves) => play(cube, moves))).toContain(fits[0]);
  },
);

// The docs' recipe for esbuild, and a project to run it in.

import { EXAMPLES, type Surroundings } from "../package/examples";
import { project, tarball, WITHOUT_RUST } from "./user";

export const ESBUILD = EXAMPLES.find(({ code }) => code.startsWith("npx esbuild")).code.trim();

export function withEsbuild(name: string): Surroundings {
  return project(name, WITHOUT_RUST, tarball(), "esbuild@0.28");
}

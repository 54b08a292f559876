// The crate and its binary.

import { readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { expect, test } from "@playwright/test";
import { checkTranscript, TRANSCRIPTS } from "../package/examples";
import { fixtures } from "../package/fixtures";
import { clone, inFolder, repository, run, WITH_RUST, write } from "./user";

test("cargo install --git gives a binary that runs the docs' examples and the fixtures", () => {
  const cwd = inFolder();
  run({ cwd, env: WITH_RUST }, "cargo", "install", "--git", repository(), "--root", inFolder("installed"));
  const env = { ...WITH_RUST, PATH: inFolder("installed/bin") + delimiter + WITH_RUST.PATH };
  for (const { code } of TRANSCRIPTS) checkTranscript(code, { cwd, env });
  for (const file of fixtures("commands")) checkTranscript(readFileSync(file, "utf8"), { cwd, env });
});

test("cargo package passes, and another crate can use what it packs", () => {
  const checkout = clone("crate");
  run(checkout, "cargo", "package");
  const version = run(checkout, "cargo", "pkgid").split(/[#@]/).at(-1);
  const user = { cwd: inFolder("rust-user"), env: WITH_RUST };
  write(user.cwd, {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n`,
    "src/main.rs": `use turnwise::search::{Options, Tables, solve};
      fn main() {
        let cube = turnwise::cube::read_legal("R U", None).unwrap();
        for turn in solve(&cube, &Options::default(), &mut Tables::new()).unwrap().moves { print!("{turn} ") }
      }`,
  });
  const packed = inFolder(`target/package/turnwise-${version}`);
  run(user, "cargo", "add", "--path", packed, "--no-default-features");
  expect(run(user, "cargo", "run", "--quiet")).toBe("U' R'");
});

test("cargo doc gives no warning", () => {
  run({ ...clone("crate"), env: { ...WITH_RUST, RUSTDOCFLAGS: "-D warnings" } }, "cargo", "doc", "--no-deps");
});

test("only the wasm target has wasm dependencies", () => {
  const wasmCrates = (target: string) =>
    run(clone("crate"), "cargo", "tree", "--edges=normal,build", "--prefix=none", `--target=${target}`).match(
      /^\S*(wasm|js-sys|web-|tsify)\S*/gm,
    );
  expect(wasmCrates("wasm32-unknown-unknown")).toContain("wasm-bindgen");
  for (const target of ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]) {
    expect(wasmCrates(target), target).toBeNull();
  }
});

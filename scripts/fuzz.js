// `npm run fuzz -- [TARGET] [SECONDS]`: runs libFuzzer on the readers, on stable Rust.

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root, run } from "./run.js";

const all = readdirSync(join(root, "fuzz/examples")).map((file) => file.replace(".rs", ""));
const words = process.argv.slice(2);
const seconds = words.find((word) => /^\d+$/.test(word)) ?? "60";
const named = words.filter((word) => word !== seconds);
if (named.some((name) => !all.includes(name))) fail(`The targets are: ${all.join(", ")}.`);

// Naming the target keeps the coverage flags away from build scripts, which do not link libFuzzer.
const host = output("rustc", "--print", "host-tuple") ?? fail("Rust is not installed.");
const coverage = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];
const flags = coverage.map((flag) => `-Cllvm-args=-sanitizer-coverage-${flag}`);
process.env.RUSTFLAGS = ["-Cpasses=sancov-module", ...flags].join(" ");
const folder = join(root, "fuzz/target");
const where = ["--package", "turnwise-fuzz", "--features", "link", "--target-dir", folder, "--target", host];
run("cargo", "build", "--profile", "fuzz", "--examples", ...where);

for (const name of named.length > 0 ? named : all) {
  const corpus = join(folder, "corpus", name);
  mkdirSync(corpus, { recursive: true });
  writeFileSync(join(corpus, "moves"), "Scramble: [F: [R, U']] (Rw2 M)3 x’ // 白 (3f)");
  run(
    join(folder, host, "fuzz/examples", name),
    corpus,
    ...(name === "judge" ? [join(root, "tests/data/judges")] : []),
    `-max_total_time=${seconds}`,
    "-max_len=600",
    "-timeout=10",
    "-verbosity=0",
    "-print_final_stats=1",
    `-artifact_prefix=${folder}/`,
  );
}

import { expect, test } from "vitest";
import { workersFor } from "./sizes";

test("workers fit the cores and a quarter of the memory, and there is always one", () => {
  expect(workersFor("standard", { hardwareConcurrency: 4, deviceMemory: 8 })).toBe(4);
  expect(workersFor("standard", { hardwareConcurrency: 8 })).toBe(3);
  expect(workersFor("large", { hardwareConcurrency: 16, deviceMemory: 8 })).toBe(2);
  expect(workersFor("large", { hardwareConcurrency: 8, deviceMemory: 1 })).toBe(1);
  expect(workersFor("small", { hardwareConcurrency: 64, deviceMemory: 8 })).toBe(8);
});

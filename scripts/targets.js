/**
 * What the page and the player are compiled for.
 * Safari has had wasm SIMD since 16.4, and Firefox `toReversed` since 115.
 */
export const OLDEST_BROWSERS = ["chrome111", "firefox115", "safari16.4"];

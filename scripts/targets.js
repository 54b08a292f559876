/** What the page and the player are compiled for. Safari has had wasm SIMD since 16.4. */
export const OLDEST_BROWSERS = ["chrome111", "firefox114", "safari16.4"];

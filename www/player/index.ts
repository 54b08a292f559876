// The entry of the embedded player. It includes every language, since two players on one page may differ.

import "./messages";

export * from "./player";

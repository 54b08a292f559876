// The player's script holds every language, since two players on one page may differ.

import "./messages";

export * from "./player";

// The player's script holds every language, since two players on one page may differ.

import "../locales/errors.zh-Hans";
import "../views/text.zh-Hans";
import "./messages";

export * from "./player";

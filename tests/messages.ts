// Gives every unit test all the messages of every language.

import { languages } from "../scripts/catalogs.js";
import { loadMessages } from "../www/locales/load";

await Promise.all(languages().map((language) => loadMessages(language, ["first", "rest", "screens"])));

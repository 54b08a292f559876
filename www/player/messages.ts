// Adds the player's messages in every language.

import { byLanguage } from "../locales/language";
import { addMessages } from "../locales/messages";

const files = import.meta.glob<string>("../locales/*.ftl", {
  query: "?player",
  import: "default",
  eager: true,
});

for (const [language, catalog] of Object.entries(byLanguage(files))) addMessages(language, catalog);

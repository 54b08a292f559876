### English. CONTRIBUTING.md says how to add a message or a language.

# The name of this language, in this language.
language-name = English
# The locale whose rules join a list of words.
language-list-locale = en-GB

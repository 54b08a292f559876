// The Chinese of the first screen, as one file to fetch.

import "../i18n/errors.zh-Hans";
import "../ui/text.zh-Hans";
import "../views/text.zh-Hans";

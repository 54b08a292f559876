// The Chinese of the first screen, as one file to fetch.

import "../locales/errors.zh-Hans";
import "../screens/parts/text.zh-Hans";
import "../views/text.zh-Hans";

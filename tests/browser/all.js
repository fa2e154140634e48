// Every test, in one process, so that Chromium starts once.

import "./playing.js";
import "./input.js";
import "./autoplay.js";
import "./keeping.js";
import "./looks.js";

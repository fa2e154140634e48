// Every test, in one process, so that Chromium starts once.

import "./playing.js";
import "./input.js";
import "./pointer.js";
import "./autoplay.js";
import "./review.js";
import "./saving.js";
import "./opening.js";
import "./layout.js";
import "./site.js";
import "./display.js";

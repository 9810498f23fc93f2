/** Loaded by every page. */

import "./announcements.js";
import "./turns.js";

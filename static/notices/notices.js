/** Loaded by every page. */

import "../devices/switch.js";
import "./announcements.js";
import "./turns.js";

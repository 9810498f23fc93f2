// Runs of turns that the player can show: those that were played, or those of a rehearsal.

import { gettext } from "../../site/words.js";
import { fetchJson } from "../server.js";

/** `playsOn` makes each turn lead into the next. */
export class History {
  first = 1;
  last = 0;
  forecast = false;

  constructor(url, playsOn) {
    Object.assign(this, { url, playsOn });
  }

  load(turn) {
    return fetchJson(
      `${this.url}${turn}/`,
      gettext("Could not load the replay of turn %(turn)s. Check your connection.", { turn }),
    );
  }
}

export class Forecast {
  forecast = true;
  playsOn = true;

  constructor(reports) {
    Object.assign(this, { reports, first: reports[0].turn, last: reports.at(-1).turn });
  }

  load(turn) {
    return this.reports[turn - this.first];
  }
}

// @ts-check
// The sounds of a turn as it plays.

import { cue } from "../../play/sound.js";

/** @typedef {{tick: number, owner?: number}} Happening */

/**
 * @param {{shots?: Happening[], blasts?: Happening[], wrecks?: Happening[]}} report
 * @param {number | null} seat whose losses count, or null for everyone's
 * @param {number} from the tick that was on screen
 * @param {number} to the one that is now
 */
export function soundTicks({ shots = [], blasts = [], wrecks = [] }, seat, from, to) {
  const isNew = (/** @type {Happening} */ { tick }) => tick > from && tick <= to;
  if (wrecks.some((wreck) => isNew(wreck) && (seat ?? wreck.owner) === wreck.owner)) cue("loss");
  else if (shots.some(isNew) || blasts.some(isNew)) cue("shot");
}

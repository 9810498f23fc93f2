// @ts-check
// Joins the player to a shared replay's timeline.

import { askedStep, Scrubber } from "../../boards/scrubber.js";

/**
 * @typedef {EventTarget & {
 *   turn: number,
 *   open(turn: number, options?: {plays?: boolean, stops?: boolean}): Promise<boolean>,
 * }} Player
 */

/**
 * A step that is asked for plays to its end and stops. With none, the match plays from its start.
 * @param {Player} player
 */
export async function followScrubber(player) {
  const asked = askedStep();
  const scrubber = new Scrubber(/** @type {HTMLElement} */ (document.getElementById("scrubber")), {
    show: (step) => (step ? player.open(step, { stops: true }) : player.open(1, { plays: false })),
  });
  player.addEventListener("open", () => scrubber.follow(player.turn));
  await (asked === null ? player.open(1) : scrubber.go(asked));
}

// Loads the board, and keeps it in step with the match.

import { feedFor, holdResults, inTextView, wantAfter } from "../play/match.js";
import { gettext } from "../site/words.js";
import { Board } from "./board.js";
import { Art } from "./map/art.js";
import { reducedMotion } from "./map/surface.js";
import { followScrubber } from "./replay/scrubbing.js";
import { fetchText } from "./server.js";

const root = document.getElementById("kisarra");
const match = () => document.getElementById("match").dataset;
const lastTurn = () => Number(match().step) - 1;
let showScene;
const firstScene = new Promise((resolve) => {
  showScene = resolve;
});
const scenes = feedFor(
  document.getElementById("map"),
  () => match().sceneUrl,
  ({ text }) => showScene(JSON.parse(text)),
);

wantAfter("match:draft", () => match().sceneUrl);
wantAfter("match:step", () => match().sceneUrl);
wantAfter(
  "match:step",
  () => `${document.getElementById("news").dataset.url}?turn=${match().step}`,
);

async function setUp() {
  const panels = Board.openPanels(root);
  const artUrl = new URL("art.svg", import.meta.url);
  scenes.refresh();
  const art = fetchText(artUrl, gettext("Could not load the map's art. Check your connection."), {
    insist: true,
  });
  const [svg, scene] = await Promise.all([art, firstScene]);
  const board = new Board(root, panels, new Art(svg), scene, match().replayUrl);
  showScene = (fresh) => board.show(fresh);
  board.player.lastTurn = lastTurn();
  if (scene.reviewing && lastTurn()) {
    await followScrubber(board.player);
    board.goHome();
  }
  root.ariaBusy = "false";
  return board;
}

/** Resolves to the board. */
export const ready = setUp();

/** Resolves once the new scene is in, to `watched`, which settles when the replay has closed. */
async function startNewTurn(board) {
  const turn = lastTurn();
  const news = document.getElementById("news");
  board.ordering.lose();
  board.selection.set([]);
  board.player.lastTurn = turn;
  // The replay starts first, so that neither the news nor the new scene gives its ending away.
  news.classList.add("dismissed");
  board.showReport(turn);
  const wantsMotion = !reducedMotion.matches && !inTextView();
  const worthPlaying = wantsMotion && board.surface.scene.inSight.length > 0;
  const plays = worthPlaying && (await board.player.open(turn, { closesAtEnd: true }));
  news.classList.remove("dismissed");
  if (!plays && turn === lastTurn()) board.panels.catchUp();
  const watched = plays && board.player.closed();
  await scenes.refresh();
  return { watched };
}

async function playNewTurn() {
  const board = await ready;
  const { watched } = await board.expectScene(startNewTurn(board));
  await watched;
}

document.body.addEventListener("match:draft", async () => {
  const step = match().step;
  const board = await ready;
  if (board.player.lastTurn === step - 1) board.expectScene(scenes.refresh());
});

document.body.addEventListener("match:step", () => holdResults(playNewTurn()));

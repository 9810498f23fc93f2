// Loads the board, and keeps it in step with the match.

import { holdResults } from "../../matches/match.js";
import { Art } from "./map/art.js";
import { reducedMotion } from "./map/stage.js";
import { fetchJson, fetchText } from "./server.js";
import { Table } from "./table.js";

const root = document.getElementById("kisarra");
const match = () => document.getElementById("match").dataset;
const lastTurn = () => Number(match().step) - 1;
const fetchScene = () => fetchJson(match().sceneUrl, "the map");

async function setUp() {
  const panels = Table.openPanels(root);
  const artUrl = new URL("art.svg", import.meta.url);
  const [svg, scene] = await Promise.all([fetchText(artUrl, "the map's art"), fetchScene()]);
  if (!svg || !scene) return null;
  const table = new Table(root, panels, new Art(svg), scene, match().replayUrl);
  table.player.lastTurn = lastTurn();
  if (scene.reviewing && lastTurn()) {
    await table.player.open(1);
    table.goHome();
  }
  root.ariaBusy = "false";
  return table;
}

/** Resolves to the table, or to null if it could not be loaded. */
export const ready = setUp();

let latestScene = null;

/** A slow answer never replaces a newer one. */
async function refreshScene(table) {
  const request = fetchScene();
  latestScene = request;
  const scene = await request;
  if (scene && request === latestScene) table.show(scene);
}

/** Resolves once the new scene is in, to `watched`, which settles when the replay has closed. */
async function startNewTurn(table) {
  const turn = lastTurn();
  const news = document.getElementById("news");
  table.ordering.cancel();
  table.selection.set([]);
  table.player.lastTurn = turn;
  // The replay starts first, so that neither the news nor the new scene gives its ending away.
  news.classList.add("dismissed");
  table.showReport(turn);
  const worthPlaying = !reducedMotion.matches && table.stage.scene.inSight.length > 0;
  const plays = worthPlaying && (await table.player.open(turn, { closesAtEnd: true }));
  news.classList.remove("dismissed");
  const watched = plays && table.player.closed();
  await refreshScene(table);
  return { watched };
}

async function playNewTurn() {
  const table = await ready;
  if (!table) return;
  const { watched } = await table.expectScene(startNewTurn(table));
  await watched;
  table.bringBaseFromUnderLesson();
}

document.body.addEventListener("match:draft", async () => {
  const step = match().step;
  const table = await ready;
  if (table && table.player.lastTurn === step - 1) table.expectScene(refreshScene(table));
});

document.body.addEventListener("match:step", () => holdResults(playNewTurn()));

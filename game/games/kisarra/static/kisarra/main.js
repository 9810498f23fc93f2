// Loads the board, and keeps it in step with the match.

import { feedFor, holdResults } from "../play/match.js";
import { Art } from "./map/art.js";
import { reducedMotion } from "./map/stage.js";
import { fetchText } from "./server.js";
import { Table } from "./table.js";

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

async function setUp() {
  const panels = Table.openPanels(root);
  const artUrl = new URL("art.svg", import.meta.url);
  scenes.refresh();
  const art = fetchText(artUrl, "the map's art", { insist: true });
  const [svg, scene] = await Promise.all([art, firstScene]);
  const table = new Table(root, panels, new Art(svg), scene, match().replayUrl);
  showScene = (fresh) => table.show(fresh);
  table.player.lastTurn = lastTurn();
  if (scene.reviewing && lastTurn()) {
    await table.player.open(1);
    table.goHome();
  }
  root.ariaBusy = "false";
  return table;
}

/** Resolves to the table. */
export const ready = setUp();

/** Resolves once the new scene is in, to `watched`, which settles when the replay has closed. */
async function startNewTurn(table) {
  const turn = lastTurn();
  const news = document.getElementById("news");
  table.ordering.lose();
  table.selection.set([]);
  table.player.lastTurn = turn;
  // The replay starts first, so that neither the news nor the new scene gives its ending away.
  news.classList.add("dismissed");
  table.showReport(turn);
  const worthPlaying = !reducedMotion.matches && table.stage.scene.inSight.length > 0;
  const plays = worthPlaying && (await table.player.open(turn, { closesAtEnd: true }));
  news.classList.remove("dismissed");
  const watched = plays && table.player.closed();
  await scenes.refresh();
  return { watched };
}

async function playNewTurn() {
  const table = await ready;
  const { watched } = await table.expectScene(startNewTurn(table));
  await watched;
  table.bringBaseFromUnderLesson();
}

document.body.addEventListener("match:draft", async () => {
  const step = match().step;
  const table = await ready;
  if (table.player.lastTurn === step - 1) table.expectScene(scenes.refresh());
});

document.body.addEventListener("match:step", () => holdResults(playNewTurn()));

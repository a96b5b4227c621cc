// axe-core finds nothing serious, in either theme and on either size of screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { setUp } from "./hooks.js";
import { choose, chooseForTwo, click, DESK, editor, PHONE, press, sees, spot, tab } from "./support.js";

const bench = await setUp();

async function examine(page, what) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const [colorScheme, { viewport }] of [
    ["light", DESK],
    ["dark", PHONE],
  ]) {
    await Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize(viewport)]);
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]),
      [],
      `${what}, ${colorScheme}`,
    );
  }
  await page.setViewportSize(DESK.viewport);
}

test("every part of the page", async () => {
  const page = await bench.page((await bench.studio("--share")).address);
  await chooseForTwo(page, "wild-tic-tac-toe");
  await page.getByLabel("Show the evaluation").check();
  await spot(page, "1,1").click();
  await sees(page, /to move: (sure|about)/);
  await examine(page, "a choice and an evaluation");

  await chooseForTwo(page, "tic-tac-toe");
  await click(page, "2,2", "2,1", "1,1", "1,2", "3,3");
  await press(page, "Where did it turn?");
  await sees(page, "Better was");
  await examine(page, "a review");
  await tab(page, "About");
  await sees(page, "Get three");
  await examine(page, "the explanation");
  await tab(page, "Analyze");
  await press(page, "Analyze");
  await sees(page, "Who wins at random");
  await press(page, "Cancel");
  await examine(page, "plots");
  await tab(page, "Compare");
  await examine(page, "the variants");
  await tab(page, "Rules");
  await editor(page).pressSequentially("First to rea");
  await page.getByRole("listbox").waitFor();
  await examine(page, "the editor");
  for (const name of ["Share", "Open", "Guests"]) {
    await press(page, name);
    await page.getByRole("dialog").waitFor();
    await examine(page, name);
    await press(page, "Close");
  }

  await chooseForTwo(page, "royal-game-of-ur");
  await examine(page, "a race");
  await choose(page, "oh-hell");
  await examine(page, "cards");
  await chooseForTwo(page, "dark-hex");
  await examine(page, "handing over");
  await page.evaluate(() => (location.hash = "link=broken"));
  await page.getByRole("searchbox").fill("shogi");
  await sees(page, "3 games");
  await examine(page, "the gallery and a warning");
});

test("the theme can be switched, and stays", async () => {
  const page = await bench.page((await bench.studio()).address);
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await ground();
  await press(page, "Light or dark");
  await page.reload();
  await sees(page, "Pick a game");
  assert.notEqual(await ground(), light);
});

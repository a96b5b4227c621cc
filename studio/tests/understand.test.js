// The analysis, the evaluation and the review.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./hooks.js";
import { chooseForTwo, click, editor, press, sees, spot, tab } from "./support.js";

const bench = await setUp();
const studio = await bench.studio();

test("plots fill in, can be cancelled, and have the report from before the last edit beside them", async () => {
  const page = await bench.page(studio.address);
  await chooseForTwo(page, "tic-tac-toe");
  await tab(page, "Analyze");
  await press(page, "Analyze");
  await sees(page, "Who wins at random");
  assert.equal(await page.getByText("Findings").count(), 0);
  await click(page, "2,2");
  await press(page, "Cancel");
  await sees(page, "Stopped.");

  await tab(page, "Rules");
  await editor(page).fill(
    "Played on squares (2,2)\nUnlimited black and white start in reserve\nFirst 2-same-color-in-a-row wins",
  );
  await tab(page, "Analyze");
  await sees(page, "Before the last edit");
  await press(page, "Analyze");
  await sees(page, "Done.");
  await page.reload();
  const firstPlayer = page
    .locator("section", { hasText: "Who wins at random" })
    .locator("li", { hasText: "First player" })
    .locator("b");
  await sees(page, "Findings");
  assert.match((await firstPlayer.allTextContents()).slice(0, 2).join(" "), /^[56]\d% 100%$/);
  await press(page, "Analyze");
  await press(page, "Replay a typical game");
  await page.locator(".outcome").waitFor();
  assert.equal(await page.locator(".moves button").count(), 3);
});

test("variants are compared in a table, and one of them can be opened", async () => {
  const page = await bench.page(studio.address);
  await chooseForTwo(page, "tic-tac-toe");
  await tab(page, "Rules");
  await editor(page).fill("Played on squares (3)\nUnlimited black and white start in reserve\nMost pieces wins");
  await tab(page, "Compare");
  const patterns = page.getByLabel("Sentences with choices");
  await patterns.fill("White gets {0.5, 1 extra points");
  await press(page, "Compare");
  await sees(page, "that is not closed");
  await patterns.fill("White gets {0.5, 1} extra points");
  await press(page, "Compare");
  assert.equal(await page.locator("tr.fairest th").textContent(), "White gets 1 extra points");
  await page.getByRole("button", { name: "Open this variant" }).first().click();
  await editor(page).waitFor();
  assert.match(await editor(page).inputValue(), /White gets 0.5 extra points/);
});

test("the bar and each move have a value, which is exact where the solver knows", async () => {
  const page = await bench.page(studio.address);
  await chooseForTwo(page, "tic-tac-toe");
  await click(page, "1,1");
  await page.getByLabel("Show the evaluation").check();
  await sees(page, "Player 2 to move: sure draw");
  assert.deepEqual((await page.locator(".badge").allTextContents()).sort(), ["Draw", ...Array(7).fill("Loss")]);
  await click(page, "2,1");
  await page.locator('[role="meter"][aria-valuenow="100"]').waitFor();

  await chooseForTwo(page, "breakthrough");
  await sees(page, /to move: about \d+%/);
  assert.equal(await page.locator(".badge").count(), 8);
  await spot(page, "d2").click();
  assert.match((await page.locator(".badge").allTextContents()).join(" "), /^\d+ \d+ \d+$/);
});

test("after a game, the move at which it turned leads to its position", async () => {
  const page = await bench.page(studio.address);
  await chooseForTwo(page, "tic-tac-toe");
  await click(page, "2,2", "2,1", "1,1", "3,3", "1,3", "1,2", "3,1");
  await press(page, "Where did it turn?");
  await page.getByRole("button", { name: /^Player 2 played 2,1 ?, and went from a sure draw to a sure loss/ }).click();
  await sees(page, "Move 1 of 7");
});

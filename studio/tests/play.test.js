// Choosing a game, and playing it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setUp } from "./hooks.js";
import {
  afterMoves,
  choose,
  chooseForTwo,
  click,
  command,
  DESK,
  PHONE,
  piece,
  press,
  seat,
  sees,
  spot,
  tab,
  until,
  write,
} from "./support.js";

const bench = await setUp();
const studio = await bench.studio();

const open = (options) => bench.page(studio.address, options);
const count = (page, selector) => page.locator(selector).count();

async function type(page, ...moves) {
  for (const move of moves) {
    await page.getByLabel("Type a move").fill(move);
    await page.keyboard.press("Enter");
    await until(async () => (await page.getByLabel("Type a move").inputValue()) === "");
  }
}

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("the gallery has every game by family, finds one by a common name, and one click plays it against a bot", async () => {
  const page = await open();
  await page.locator('[data-game="reversi"] .piece').first().waitFor();
  assert.equal(await count(page, ".card"), (await command("list")).length);
  assert.equal(await count(page, ".gallery section:has(.card)"), 7);
  await page.getByRole("searchbox").fill("othello");
  await sees(page, "2 games");
  await page.getByRole("link", { name: /^Reversi/ }).click();
  await click(page, "3,4");
  await afterMoves(page, 2);
  await sees(page, "Your turn");
  await page.goBack();
  await sees(page, "Your games");
});

test("pieces that can move, their targets, the last move, a check and the winning row are marked", async () => {
  const page = await open();
  await chooseForTwo(page, "chess");
  assert.equal(await count(page, ".movable"), 10);
  await spot(page, "g1").click();
  assert.deepEqual([await count(page, ".selected:not(.ghost)"), await count(page, ".option")], [1, 2]);
  await page.keyboard.press("Escape");
  await click(page, "e2-e4", "f7-f5", "d1-h5");
  assert.deepEqual(
    [await count(page, ".last"), await count(page, ".checked"), await count(page, ".movable")],
    [2, 1, 1],
  );
  await sees(page, "You are in check");

  await chooseForTwo(page, "tic-tac-toe");
  await click(page, "1,1", "1,2", "2,2", "1,3", "3,3");
  await sees(page, "Player 1 wins");
  assert.equal(await count(page, ".deciding"), 3);
});

test("a piece can be dragged, a capture is animated, and a refused move says why", async () => {
  const page = await open({ ...DESK, reducedMotion: "no-preference" });
  await chooseForTwo(page, "chess");
  await spot(page, "a1").click();
  await sees(page, "The piece on a1 has no legal move.");
  await spot(page, "e2").dragTo(spot(page, "e5"));
  await sees(page, "The piece on e2 cannot move that way.");
  await spot(page, "e2").dragTo(spot(page, "e4"));
  await afterMoves(page, 1);
  await click(page, "d7-d5");
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.animated = [];
    Element.prototype.animate = function (frames, timing) {
      window.animated.push(`${this.closest("[data-piece]").dataset.piece}: ${Object.keys(frames)}`);
      return animate.call(this, frames, timing);
    };
  });
  await click(page, "e4-d5");
  assert.deepEqual(await page.evaluate(() => window.animated), ["white pawn: transform", "black pawn: opacity"]);
  assert.equal(await count(page, ".stage .piece"), 31);
});

test("a phone plays by taps and by dragging a finger, and nothing is wider than its screen", async () => {
  const page = await open(PHONE);
  await chooseForTwo(page, "checkers");
  await spot(page, "c3").tap();
  await spot(page, "d4").tap();
  await afterMoves(page, 1);
  const [touch, from, to] = [
    await page.context().newCDPSession(page),
    await middle(spot(page, "f6")),
    await middle(spot(page, "e5")),
  ];
  for (const [type, touchPoints] of [
    ["touchStart", [from]],
    ["touchMove", [to]],
    ["touchEnd", []],
  ]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await sees(page, "You must capture");
  for (const name of ["Play", "Rules", "About", "Analyze", "Compare"]) {
    await tab(page, name);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  }
});

test("the keyboard alone plays, on the board or by typing", async () => {
  const page = await open();
  await chooseForTwo(page, "tic-tac-toe");
  await page.getByRole("button", { name: "Light or dark" }).focus();
  for (const key of ["Tab", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "1,3, black circle" }).waitFor();
  await type(page, "b2");
  await piece(page, "2,2").waitFor();
  await page.getByLabel("Type a move").fill("b2");
  await page.keyboard.press("Enter");
  await sees(page, "(2,2) is occupied.");
});

test("a promotion, a color and a turn of a block are chosen on the board", async () => {
  const page = await open();
  await chooseForTwo(page, "chess");
  await type(page, "a4", "b5", "axb5", "a6", "bxa6", "Nc6", "a7", "Rb8");
  await spot(page, "a7").click();
  await spot(page, "b8").click();
  assert.equal(await count(page, ".chooser button"), 4);
  await press(page, "White knight");
  await page.locator('.piece[data-spot="b8"][data-piece="white knight"]').waitFor();

  await chooseForTwo(page, "order-and-chaos");
  await spot(page, "2,2").click();
  await page
    .locator(".chooser")
    .getByRole("button", { name: /^White/ })
    .click();
  await page.locator('.piece[data-spot="2,2"][data-piece^="white"]').waitFor();

  await chooseForTwo(page, "pentago");
  await click(page, "1,1");
  await spot(page, "2,2").click();
  await press(page, "Right ↻");
  await piece(page, "1,3").waitFor();
});

test("reserves, scores, options and the clock are shown, and time runs out", async () => {
  const page = await open();
  await chooseForTwo(page, "bagh-chal");
  await page.getByRole("button", { name: "White goat: 20 in reserve" }).dragTo(spot(page, "b1"));
  await click(page, "a1-c1");
  await page.getByRole("button", { name: "White goat: 19 in reserve" }).waitFor();
  await sees(page, "Captures 1");

  await page.getByRole("link", { name: "all games" }).click();
  await write(page, "Like Tic-Tac-Toe\nOption to pass\n3 seconds per turn");
  await press(page, "Pass");
  await page.getByRole("timer").waitFor();
  await sees(page, "Medium bot wins");
});

test("any seat can be a bot, and there are undo, hint, flip, resign, a new game and a list to step through", async () => {
  const page = await open();
  await choose(page, "hexapawn");
  await seat(page, 0, "easy");
  await page.locator(".status.result").waitFor();

  await choose(page, "connect-four");
  await click(page, "4,6");
  await afterMoves(page, 2);
  await press(page, "Undo");
  await afterMoves(page, 0);

  await chooseForTwo(page, "tic-tac-toe");
  await click(page, "1,1", "1,2", "2,1", "2,2");
  await press(page, "Hint");
  await sees(page, "Hint: 3,1");
  const before = await middle(spot(page, "1,1"));
  await press(page, "Flip");
  assert.deepEqual(await middle(spot(page, "3,3")), before);
  await page.locator(".moves").getByText("1,2").click();
  await sees(page, "Move 2 of 4");
  await page.keyboard.press("ArrowLeft");
  await sees(page, "Move 1 of 4");
  assert.deepEqual([await count(page, ".stage .piece"), await count(page, ".can")], [1, 0]);
  await press(page, "Last move");
  await press(page, "Resign");
  await sees(page, "Player 1 (Black) resigns");
  await press(page, "New game");
  await afterMoves(page, 0);
});

test("whoever plays the top side sees the board from there, and the rules are at hand", async () => {
  const page = await open();
  await chooseForTwo(page, "chess");
  await seat(page, 0, "random");
  assert((await middle(spot(page, "a8"))).y > (await middle(spot(page, "a1"))).y);
  await tab(page, "About");
  await sees(page, (await command("list", "chess")).find((it) => it.name === "chess").description.slice(0, 40));
  await page.getByRole("heading", { name: "Knight" }).waitFor();
});

test("people who share a screen hand it over, and see only their own secrets", async () => {
  const page = await open();
  await chooseForTwo(page, "phantom-tic-tac-toe");
  await press(page, "I am Player 1");
  await click(page, "1,1");
  await sees(page, "Hand over to Player 2");
  assert.deepEqual(
    [await count(page, ".stage .piece"), await page.locator(".moves button").allTextContents()],
    [0, ["?"]],
  );
  await press(page, "I am Player 2");
  await click(page, "1,1");
  await sees(page, "bumps into the black circle");
  assert.equal(await count(page, ".stage .piece"), 1);
});

test("a double click makes one move, and every player is in sight however many there are", async () => {
  const page = await open();
  await chooseForTwo(page, "connect-four");
  await spot(page, "4,3").dblclick({ delay: 70 });
  await click(page, "1,1");
  assert.deepEqual(await page.locator(".moves button").allTextContents(), ["4", "1"]);

  await page.getByRole("link", { name: "all games" }).click();
  await write(
    page,
    "Played on squares (6,6)\n8-Player\n4 of each color start in reserve\nMoves adjacent\nFirst 4-same-color-in-a-row wins",
  );
  await until(async () => {
    const [board, ...players] = await Promise.all(
      (await page.locator(".board, .player").all()).map((it) => it.boundingBox()),
    ).then((boxes) => boxes.toSorted((one, other) => other.height - one.height));
    const isClear = ({ y, height }) =>
      (y + height <= board.y || y >= board.y + board.height) && y > 40 && y + height < 800;
    return players.length === 8 && players.every(isClear);
  });
});

test("hard practises while a person thinks, and then plays on", async () => {
  const page = await open();
  await choose(page, "connect-four");
  await seat(page, 1, "hard");
  await until(() => existsSync(join(bench.folder, "cache")));
  await click(page, "4,1");
  await afterMoves(page, 2);
});

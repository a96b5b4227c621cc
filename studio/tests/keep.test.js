// Nothing is lost, and everything can be passed on.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setUp } from "./hooks.js";
import {
  afterMoves,
  choose,
  chooseForTwo,
  click,
  command,
  downloaded,
  editor,
  link,
  piece,
  press,
  ROOT,
  sees,
  tab,
  write,
} from "./support.js";

const bench = await setUp();
const studio = await bench.studio();

async function upload(page, path) {
  await press(page, "Open");
  await page.getByLabel("A rule file or a record").setInputFiles(path);
}

test("a reload and a closed tab lose neither a faulty text nor the game", async () => {
  const page = await bench.page(studio.address);
  await chooseForTwo(page, "tic-tac-toe");
  await click(page, "2,2", "1,1");
  await tab(page, "Rules");
  await editor(page).fill("Half a sent");
  await page.reload();
  await afterMoves(page, 2);
  const again = await page.context().newPage();
  await page.close();
  await again.goto(studio.address);
  await click(again, "3,3");
  await tab(again, "Rules");
  assert.equal(await editor(again).inputValue(), "Half a sent");
});

test("a lost connection is named, and the game goes on when the studio is back", async () => {
  const first = await bench.studio();
  const page = await bench.page(first.address);
  await chooseForTwo(page, "tic-tac-toe");
  await click(page, "2,2");
  await first.stop();
  await sees(page, "The connection to the studio is lost.");
  await page.locator('.can[data-spot="1,1"]').click();
  await sees(page, "Without a connection, the move was not made.");
  await tab(page, "Rules");
  await editor(page).fill("Like Tic-Tac-Toe\nPlayed on hash (4,4)");
  const second = await bench.studio("--port", first.port);
  await sees(page, "from before the studio was last started");
  await page.goto(second.address);
  await click(page, "4,4");
  assert.equal(await page.locator(".stage .piece").count(), 2);
});

test("a game with secrets outlasts a reload, and its record a stopped studio", async () => {
  const own = await bench.studio();
  const page = await bench.page(own.address);
  await choose(page, "dark-hex");
  await click(page, "1,1");
  await afterMoves(page, 2);
  await page.reload();
  await piece(page, "1,1").waitFor();
  await own.stop();
  const [, path] = own.errors.match(/its record is (.*)/);
  assert.equal(JSON.parse(readFileSync(path)).games[0].moves[0], "1,1");
});

test("what an earlier version kept still opens", async () => {
  const sheet = readFileSync(join(import.meta.dirname, "sheet-version-1.json"), "utf8");
  const page = await bench.page(studio.address);
  await page.evaluate((sheet) => localStorage.setItem(`redscience.sheet.${JSON.parse(sheet).id}`, sheet), sheet);
  await page.reload();
  await page
    .locator(".kept")
    .getByRole("link", { name: /Tic-Tac-Toe/ })
    .click();
  await afterMoves(page, 3);
  await tab(page, "Rules");
  assert.equal(await editor(page).inputValue(), JSON.parse(sheet).text);
});

test("a browser that keeps nothing says so, and still plays", async () => {
  const page = await bench.page(studio.address);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await chooseForTwo(page, "tic-tac-toe");
  await sees(page, "This browser has no room to keep your text and your game");
  await click(page, "2,2");
});

test("rule files and records are the command's own, both ways", async () => {
  const page = await bench.page(studio.address);
  await chooseForTwo(page, "hex");
  await click(page, "3,4", "5,6");
  const [rules, record] = [
    await downloaded(page, bench.folder, "Rule file"),
    await downloaded(page, bench.folder, "Record"),
  ];
  assert.equal(readFileSync(rules, "utf8"), readFileSync(join(ROOT, "games/hex.rules"), "utf8"));
  assert.deepEqual((await command("replay", record)).at(-1), (await command("moves", rules, "3,4", "5,6"))[0]);

  await upload(page, join(ROOT, "games/y.rules"));
  await page.getByRole("heading", { name: "Y", exact: true }).waitFor();
  await upload(page, join(ROOT, "tests/records/version-1.json"));
  await afterMoves(
    page,
    JSON.parse(readFileSync(join(ROOT, "tests/records/version-1.json"))).games.at(-1).moves.length,
  );
  writeFileSync(record, readFileSync(record, "utf8").slice(0, 200));
  await upload(page, record);
  await sees(page, "hex.json is cut short, so it is not a whole record.");
});

test("a link holds the rules and the moves and no token, and a broken one says so", async () => {
  const page = await bench.page(studio.address);
  await write(page, 'Called "Wide"\nLike Tic-Tac-Toe\nPlayed on hash (5,3)');
  await click(page, "5,3");
  await afterMoves(page, 2);
  const address = await link(page);
  assert(!address.includes(studio.address.split("token=")[1]));

  const other = await bench.page(studio.address);
  await sees(other, "Pick a game");
  await other.goto(address.slice(0, -9));
  await sees(other, "This link is broken.");
  await other.goto(address);
  await piece(other, "5,3").waitFor();
  await afterMoves(other, 2);
  assert.equal(await other.title(), "Wide · redscience");
});

test("a new game leaves the last one in the gallery", async () => {
  const page = await bench.page(studio.address);
  await chooseForTwo(page, "hex");
  await click(page, "1,1", "2,2");
  await press(page, "New game");
  await press(page, "Start again");
  await afterMoves(page, 0);
  await page.getByRole("link", { name: "all games" }).click();
  await page.getByRole("link", { name: /^Hex 2 moves/ }).click();
  await piece(page, "2,2").waitFor();
});

test("a second tab shares the text and the game with the first", async () => {
  const first = await bench.page(studio.address);
  await chooseForTwo(first, "tic-tac-toe");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await tab(second, "Rules");
  await editor(second).fill("Like Tic-Tac-Toe\nPlayed on hash (4,4)");
  await click(first, "4,4");
  await click(second, "3,4");
  await tab(first, "Rules");
  assert.equal(await editor(first).inputValue(), "Like Tic-Tac-Toe\nPlayed on hash (4,4)");
  await afterMoves(first, 2);
});

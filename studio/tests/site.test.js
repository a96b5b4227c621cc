// The static site, and the single file that it makes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chooseForPeople, clickAlong, clickable, comeToMove, picker } from "./clicking.js";
import { setUp } from "./hooks.js";
import {
  afterMoves,
  choose,
  chooseForTwo,
  click,
  command,
  DESK,
  downloaded,
  editor,
  link,
  piece,
  press,
  sees,
  tab,
  write,
} from "./support.js";

const MARKUP = "</script><img src=x onerror=window.ran=1><!--";

const bench = await setUp();
const site = await bench.site();

test("a game is played to its end against a bot, reviewed, and analyzed", async () => {
  const page = await bench.page(site);
  await page.getByRole("link", { name: /^Tic-Tac-Toe/ }).click();
  while (await comeToMove(page)) await clickAlong(page, Object.values(await clickable(page))[0][0]);
  await sees(page, "Medium bot wins");
  await press(page, "Where did it turn?");
  await sees(page, "to a sure loss");
  await tab(page, "Analyze");
  await press(page, "Analyze");
  await sees(page, "Who wins at random");
  await press(page, "Cancel");
  await sees(page, "Stopped.");
  await tab(page, "Rules");
  await editor(page).fill("Like Tic-Tac-Toe\nFirst with no Circel loses");
  await press(page, "Write Circle");
  await sees(page, "No errors.");
});

test("WebAssembly has the command's legal moves, on boards of every width", async () => {
  const page = await bench.page(site);
  for (const name of ["chess", "shogi", "amazons", "gomoku", "go-19x19", "international-draughts"]) {
    const [pick, moves] = [picker(3), []];
    await chooseForPeople(page, name);
    while (moves.length < 3) {
      const [move, ways] = pick(Object.entries(await clickable(page)));
      await clickAlong(page, ways[0]);
      moves.push(move);
    }
    assert.deepEqual(
      Object.keys(await clickable(page)).sort(),
      (await command("moves", name, ...moves))[0].legal.sort(),
    );
  }
});

test("a reload keeps even a game with secrets", async () => {
  const page = await bench.page(site);
  await choose(page, "dark-hex");
  await click(page, "1,1");
  await sees(page, "Your turn");
  await page.waitForFunction(() => Object.values(localStorage).some((it) => it.includes('\\"1,1\\",\\n')));
  await page.reload();
  await afterMoves(page, 2);
  assert.equal(await page.locator(".stage .piece").count(), 1);
});

test("titles, comments and glyphs stay text in the page, in a link and in a file that plays offline", async () => {
  const page = await bench.page(site);
  await write(page, `# ${MARKUP}\nCalled "${MARKUP}"\nLike Connect-Four\nBlack is shown as "<"`);
  await click(page, "4,1");
  await afterMoves(page, 2);
  const linked = await bench.page(await link(page));
  const path = await downloaded(page, bench.folder, "A page that plays offline");
  const offline = await bench.page(pathToFileURL(path).href, { ...DESK, offline: true });
  await click(offline, "1,6");
  await afterMoves(offline, 4);
  await offline.reload();
  await afterMoves(offline, 4);
  for (const each of [page, linked, offline]) {
    await tab(each, "About");
    assert.deepEqual(
      [await each.locator("h1").textContent(), await each.locator(".lead").textContent()],
      [MARKUP, MARKUP],
    );
    assert.equal(await piece(each, "4,1").textContent(), "<");
    assert.deepEqual([await each.locator("img").count(), await each.evaluate(() => window.ran)], [0, undefined]);
  }
});

test("neither an older tab nor a reload loses moves, not even those that an edit has cut off", async () => {
  const first = await bench.page(site);
  await chooseForTwo(first, "gomoku");
  await click(first, "8,8");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await click(second, "12,12", "9,9");
  await afterMoves(first, 3);
  await second.close();
  await tab(first, "Rules");
  const text = await editor(first).inputValue();
  await editor(first).fill(text.replace("15,15", "9,9"));
  await sees(first, "These rules allow 1 of the game's 3 moves.");
  await first.reload();
  await sees(first, "These rules allow 1 of the game's 3 moves.");
  await editor(first).fill(text);
  await afterMoves(first, 3);
});

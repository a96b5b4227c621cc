// Games of seeds and of dice, by mouse and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./hooks.js";
import { afterMoves, choose, chooseForTwo, click, DESK, press, seat, sees, spot, until } from "./support.js";

const bench = await setUp();
const studio = await bench.studio();

const pile = (page, name) => page.locator(`.stage [data-pile="${name}"]`);
const holds = (page, name, count) =>
  pile(page, name)
    .and(page.locator(`[data-count="${count}"]`))
    .waitFor({ state: "attached" });
const target = (page, name) => page.locator(`.targets [data-target="${name}"]`);
const listed = (page) => page.locator(".moves button").allTextContents();

/** A page with a bundled game that some options change, and people in two seats. */
async function changed(...words) {
  const page = await bench.page((await bench.studio(...words)).address);
  await seat(page, 1, "person");
  return page;
}

test("seeds are sown one by one, and a pit is sown by keyboard too", async () => {
  const page = await bench.page(studio.address, { ...DESK, reducedMotion: "no-preference" });
  await chooseForTwo(page, "kalah");
  await page.evaluate(() => {
    window.seen = [];
    const note = ({ dataset }) => dataset?.pile && window.seen.push(`${dataset.pile}=${dataset.count}`);
    const watcher = new MutationObserver((all) => {
      for (const node of all.flatMap((it) => [...it.addedNodes])) note(node);
      window.seen.push("|");
    });
    watcher.observe(document.querySelector(".stage .pieces"), { childList: true });
  });
  await click(page, "3,1");
  await holds(page, "f0", 1);
  const seen = await page.evaluate(() => window.seen.join("").split("|").filter(Boolean));
  assert.deepEqual(seen, ["3,1=0", "4,1=5", "5,1=5", "6,1=5", "f0=1"]);

  await spot(page, "2,2").click();
  await sees(page, "That pit is not on your side.");
  await spot(page, "2,1").focus();
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "1,1, 4 seeds, plays 1,1");
  await page.keyboard.press("Enter");
  await holds(page, "5,1", 6);
});

test("a seed of a heap is taken with those above it, or a number is chosen", async () => {
  const page = await bench.page(studio.address);
  await chooseForTwo(page, "nim");
  await target(page, "t2.5").click();
  await holds(page, "3", 0);
  await spot(page, "2").focus();
  await page.keyboard.press("Enter");
  assert.deepEqual(await page.locator(".chooser button").allTextContents(), ["1", "2", "3", "4"]);

  await page.locator(".chooser button").last().press("Enter");
  await holds(page, "2", 0);
  await target(page, "t0.3").click();
  await sees(page, "Player 1 wins");
  assert.deepEqual(await listed(page), ["5@3", "4@2", "3@1"]);
});

test("a game without choices waits for each roll, which a key or a click makes", async () => {
  const page = await bench.page(studio.address);
  await chooseForTwo(page, "snakes-and-ladders");
  assert.deepEqual([await page.locator(".ladder").count(), await page.locator(".snake").count()], [9, 10]);
  await page.waitForTimeout(800);
  assert.deepEqual(await listed(page), []);

  await page.getByRole("tab", { name: "Play" }).press("r");
  await sees(page, "Player 2: roll the die");
  const [roll, move] = await listed(page);
  assert.equal(move, roll);
  await holds(page, { 1: 38, 4: 14 }[roll] ?? roll, 1);
  await spot(page, "50").click();
  await afterMoves(page, 3);
  assert.match(await page.locator(".footer .dice").getAttribute("aria-label"), /: [1-6]$/);
});

test("neither undo nor a reload gives a new roll", async () => {
  const page = await bench.page(studio.address);
  await chooseForTwo(page, "pig");
  const rolled = async () => {
    await press(page, "Roll");
    await afterMoves(page, 2);
    const [, roll] = await listed(page);
    await press(page, "Undo");
    await afterMoves(page, 0);
    return roll;
  };
  const rolls = [await rolled(), await rolled()];
  await page.reload();
  rolls.push(await rolled(), await rolled());
  assert.equal(new Set(rolls).size, 1);
});

test("on points a piece is dragged to a hit, the last move is made unasked, and pieces are borne off", async () => {
  const position = "x2o14xo3x[] x 0 1 crowds=19:13/0+20:0/14 roll=3+1";
  const page = await changed("backgammon", "--position", position);

  await spot(page, "19").click();
  await spot(page, "20").click();
  await sees(page, /\(20\) is closed/);
  assert.equal(await page.locator(".footer .dice").getAttribute("aria-label"), "Dice: 3, 1");
  await spot(page, "1").dragTo(spot(page, "4"));
  await holds(page, "r1", 1);
  await sees(page, "Player 2: roll the dice");
  assert.deepEqual(await listed(page), ["1-4", "4-5"]);

  const last = await changed("backgammon", "--position", "o21xx[] x 0 1 crowds=1:0/15 finished=13/0 roll=2+1");
  await spot(last, "23").dragTo(target(last, "f0"));
  await holds(last, "f0", 15);
  await sees(last, "Player 1 wins");
});

test("a race is played against a bot by the keyboard alone", async () => {
  const page = await bench.page(studio.address);
  await choose(page, "royal-game-of-ur");
  await seat(page, 1, "random");
  await page.locator('.targets [tabindex="0"]').focus();
  // Enter rolls, and the focus then goes to something that can be played.
  const own = () => page.locator('.stage .piece[data-spot][data-piece^="black"]').count();
  await until(async () => {
    await page.locator(".board.can :focus, .targets .can:focus").press("Enter");
    return (await own()) > 0;
  });
  assert((await listed(page)).length >= 2);
});

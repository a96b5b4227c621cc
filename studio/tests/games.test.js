// Every bundled game is played by clicking alone, and held against what the command says is legal.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chooseForPeople, clickAlong, clickable, comeToMove, picker } from "./clicking.js";
import { setUp } from "./hooks.js";
import { command, downloaded, press, seat } from "./support.js";

const MOVES = Number(process.env.REDSCIENCE_MOVES ?? 4);
/** Rules that bring up within a few moves what the bundled games have only later. */
const LATER = {
  "promotion and drops": ["crazyhouse", "--position", "4k3/1P6/8/8/8/8/6p1/4K2R[NPq] w K - 0 1"],
  "a promotion that may be declined": ["minishogi", "--position", "4k/5/S4/5/K4[Pp] w - - 0 1"],
  picks: ["six-mens-morris", "--rule", "Captures by making 2-same-color-in-a-row"],
};

const bench = await setUp();

/** The moves of the game in a page, those of Chaos and forced passes too. */
function movesMade(page) {
  return page.evaluate(() => {
    const { record } = JSON.parse(localStorage.getItem(`redscience.sheet.${location.hash.split("=")[1]}`));
    return record && JSON.parse(record).games[0].moves;
  });
}

/** One click rolls, whatever the dice then show. */
const asClicked = (move) => move.replace(/^roll:.*/, "roll");

/** Plays on, and gives what could be clicked after each list of moves. */
async function playByClicking(page, seed) {
  const [pick, seen] = [picker(seed), []];
  let moves = [];
  // A roll is left to be seen for a while, which would add up.
  const most = (await page.locator(".footer .dice:not([hidden])").count()) ? Math.ceil(MOVES / 2) : MOVES;
  for (let count = 0; count < most && (await comeToMove(page)); count++) {
    // A game with secrets has no record until it is over.
    moves = (await movesMade(page)) ?? moves;
    const found = await clickable(page);
    seen.push([moves.length, Object.keys(found).sort()]);
    const [move, ways] = pick(Object.entries(found));
    await clickAlong(page, pick(ways));
    const after = (await movesMade(page)) ?? [...moves, move];
    assert.equal(asClicked(after[moves.length]), move);
    moves = after;
  }
  return { moves, seen };
}

async function check(page, game, seed) {
  const { moves, seen } = await playByClicking(page, seed);
  const positions = await command("moves", ...game, ...moves, "--each");
  assert(seen.length > 1);
  for (const [made, found] of seen) {
    assert.deepEqual(
      found,
      [...new Set(positions[made].legal.map(asClicked))].sort(),
      `${game} after ${moves.slice(0, made).join(" ")}`,
    );
  }
}

/** Only the record has the cards that were dealt. Handing the screen over takes a second, so fewer moves are made. */
async function checkCards(page, name, seed) {
  const [pick, seen] = [picker(seed), []];
  for (let count = 0; count < MOVES / 4 && (await comeToMove(page)); count++) {
    const found = await clickable(page);
    const [move, ways] = pick(Object.entries(found));
    seen.push([Object.keys(found).sort(), move]);
    await clickAlong(page, pick(ways));
  }
  const moves =
    (await movesMade(page)) ?? JSON.parse(readFileSync(await downloaded(page, bench.folder, "Record"))).games[0].moves;
  const positions = await command("moves", name, ...moves, "--each");
  const made = moves.flatMap((move, index) =>
    /^(deal:|pass$)/.test(move) ? [] : [[positions[index].legal.sort(), move]],
  );
  assert.deepEqual(seen, made, name);
}

test("in every bundled game, what can be clicked is exactly the legal moves", async () => {
  const page = await bench.page((await bench.studio()).address);
  for (const [index, { name }] of (await command("list")).entries()) {
    await chooseForPeople(page, name);
    if (await page.locator(".card-table").count()) await checkCards(page, name, index + 1);
    else await check(page, [name], index + 1);
  }
});

for (const [what, game] of Object.entries(LATER)) {
  test(`and so it is with ${what}`, async () => {
    const page = await bench.page((await bench.studio(...game)).address);
    await seat(page, 1, "person");
    await press(page, "Flip");
    await check(page, game, 1);
  });
}

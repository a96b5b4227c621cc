// Cards and face-down pieces, by pointing and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { setUp } from "./hooks.js";
import { afterMoves, chooseForTwo, click, PHONE, press, sees } from "./support.js";

const bench = await setUp();
const { address } = await bench.studio("--seed", "1");
const DECK = "Played with a standard deck\nEach player is dealt 3 cards\n";
const TRICKS = `${DECK}Cards are played in tricks\nMust follow suit\nMost tricks wins`;

/** The address of a game after some cards were dealt in turn, and some moves made. The seat to move is the page's. */
function linkTo(rules, dealt, ...moves) {
  const link = { name: "cards", rules, moves: [...dealt.split(" ").map((card) => `deal:${card}`), ...moves] };
  return `${address.split("#")[0]}#link=1.${deflateSync(JSON.stringify(link)).toString("base64url")}`;
}

/** A page that has the studio's token, and has then followed a link. */
async function open(link, options, listen = () => {}) {
  const page = await (await bench.profile(options)).newPage();
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => listen(String(payload))));
  await page.goto(address);
  await sees(page, "Pick a game");
  await page.goto(link);
  await page.locator(".card-table").waitFor();
  return page;
}

const card = (page, name) => page.getByRole("button", { name, exact: true });
const labels = (cards) => cards.evaluateAll((all) => all.map((it) => it.getAttribute("aria-label")));

test("on a phone, a refusal names the rule and a trick stays until the next", async () => {
  const dealt = "3-spades queen-spades 4-clubs 2-hearts 5-clubs ace-spades";
  const page = await open(linkTo(TRICKS, dealt, "3-spades"), PHONE);
  const corner = { position: { x: 8, y: 20 }, force: true };
  assert.deepEqual(await labels(page.locator(".near .slot > svg")), [
    "Queen of spades",
    "Ace of spades",
    "2 of hearts",
  ]);
  assert.deepEqual(await labels(page.locator(".barred > svg")), ["2 of hearts"]);
  await card(page, "2 of hearts").tap(corner);
  await sees(page, "You must follow suit, which is spades.");
  await card(page, "Queen of spades").tap(corner);
  await sees(page, "You take the trick");
  assert.deepEqual(await labels(page.locator(".trick .slot")), ["Medium bot: 3 of spades", "You: queen of spades"]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("by keyboard, a wild card names its suit and the focus comes back", async () => {
  const rules = `${DECK}Cards are played to the pile\n8s are wild\nFirst with no cards wins`;
  const page = await open(linkTo(rules, "2-spades 3-hearts 8-hearts 4-hearts 9-clubs 5-hearts"));
  await card(page, "2 of spades").focus();
  for (const key of ["ArrowRight", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "8H=hearts" }).waitFor();
  await afterMoves(page, 2);
  await card(page, "2 of spades").and(page.locator(":focus")).waitFor();
});

test("what a browser is sent does not depend on the cards of others", async () => {
  const rules = `${DECK}Played for chips\nPlayers bet 1 at a time, up to 2 bets\nThe best poker hand takes the pot`;
  const traffic = async (first, second, third) => {
    const frames = [];
    const dealt = `${first} 2-hearts ${second} 3-hearts ${third} 4-hearts`;
    const page = await open(linkTo(rules, dealt, "bet"), undefined, (frame) => frames.push(JSON.parse(frame)));
    await card(page, "Call 1").waitFor();
    await page.getByRole("textbox", { name: "Type a move" }).fill("check");
    await page.keyboard.press("Enter");
    await page.locator(".status.refused").waitFor();
    // A timer asks for advice on the rules, of which there is none. Without this wait only some runs would have its reply.
    while (!frames.some(({ reply }) => reply?.length === 0)) await page.waitForTimeout(50);
    // Keys are drawn at random, and the gallery asks for as many pictures as it has time for.
    const texts = frames.filter(({ reply }) => !reply?.board).map(({ id: _, ...rest }) => JSON.stringify(rest));
    return [...new Set(texts.map((text) => text.replace(/"key":"[^"]*"/, "")))].sort();
  };
  const one = await traffic("ace-spades", "ace-clubs", "king-clubs");
  assert(one.some((text) => text.includes("2 of hearts")));
  assert.deepEqual(await traffic("7-diamonds", "9-spades", "5-hearts"), one);
});

test("a pair stays in sight until the next piece is turned up", async () => {
  const page = await bench.page(address);
  const faceUp = page.locator('.stage .piece:not([data-piece="face-down piece"])');
  await chooseForTwo(page, "concentration");
  await click(page, "1,1", "2,1");
  assert.equal(await faceUp.count(), 2);
  await click(page, "3,1");
  assert.equal(await faceUp.count(), 1);
  await press(page, "Undo");
  await afterMoves(page, 2);
});

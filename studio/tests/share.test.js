// Guests, through `--share`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./hooks.js";
import {
  afterMoves,
  choose,
  click,
  editor,
  link,
  onLoopback,
  piece,
  press,
  seat,
  sees,
  tab,
  write,
} from "./support.js";

const bench = await setUp();
const studio = await bench.studio("--share");

/** A page in a browser of its own, with all that the studio has sent to it. */
async function overheard(address) {
  const page = await (await bench.profile()).newPage();
  page.heard = [];
  // Advice and practice are about the rules alone, and a timer asks for them.
  page.timed = new Set();
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => page.heard.push(JSON.parse(payload)));
    socket.on(
      "framesent",
      ({ payload }) => /"(advise|practise)"/.test(payload) && page.timed.add(JSON.parse(payload).id),
    );
  });
  await page.goto(address);
  return page;
}

/** Opens a game with a guest in its second seat, and gives the guest's link. */
async function invite(page, name) {
  await choose(page, name);
  await seat(page, 1, "guest");
  await page.getByRole("img", { name: "Link to the seat, as a QR code" }).waitFor();
  const address = await page.getByRole("textbox", { name: "Link to the seat" }).inputValue();
  await press(page, "Close");
  return onLoopback(address);
}

/** Plays Phantom Tic-Tac-Toe, and gives what each page heard from the first move on. */
async function traffic(hostsMoves, guestsMoves) {
  const host = await overheard(studio.address);
  const guest = await overheard(await invite(host, "phantom-tic-tac-toe"));
  await tab(guest, "Rules");
  await sees(guest, "Every spot is cloaked");
  await host.getByText("invited").waitFor({ state: "detached" });
  const starts = [host, guest].map((page) => page.heard.length);
  for (const [index, move] of hostsMoves.entries()) {
    await click(host, move);
    await click(guest, ...guestsMoves[index]);
  }
  await sees(host, "Your turn");
  // Only keys, which are drawn at random, and the numbers and repeats of requests may differ.
  const told = (page, index) => {
    const heard = page.heard.slice(starts[index]).filter(({ id }) => !page.timed.has(id));
    // News may be merged with later news, and names no more than a look that the page could have.
    const stamps = page.heard.map(({ reply }) => `${reply?.stamp}.0`);
    assert(heard.every(({ news }) => !news || (stamps.includes(news.desk) && Object.keys(news).length === 2)));
    // An empty reply to a request from before the first move may come late.
    const messages = heard.filter(({ reply, news }) => !news && reply !== null && !reply?.mostBytes && !reply?.marks);
    const plain = (message) =>
      JSON.stringify(message, (name, value) => (["id", "key"].includes(name) ? undefined : value));
    const known = new Set(page.heard.slice(0, starts[index]).map(plain));
    return [...new Set(messages.map(plain))].filter((it) => !known.has(it)).sort();
  };
  return { host, guest, heard: [host, guest].map(told) };
}

test("the traffic to each of two browsers is the same whatever the other's secrets are", async () => {
  const usual = await traffic(["1,1", "1,2"], [["3,3"], ["3,2"]]);
  // The guest moves elsewhere, and first bumps into a mark of the host.
  const otherGuest = await traffic(["1,1", "1,2"], [["1,1", "2,3"], ["2,1"]]);
  const otherHost = await traffic(["2,2", "2,1"], [["3,3"], ["3,2"]]);
  assert.deepEqual(otherGuest.heard[0], usual.heard[0]);
  assert.deepEqual(otherHost.heard[1], usual.heard[1]);
  assert.notDeepEqual(otherGuest.heard[1], usual.heard[1]);
  assert(usual.heard.every((messages) => messages.length >= 4));

  const { host, guest } = usual;
  await press(guest, "Share");
  await sees(guest, "It holds only the rules");
  assert.equal(await guest.getByRole("button", { name: "Record" }).count(), 0);
  await press(guest, "Close");
  assert(!JSON.stringify([host.heard, guest.heard]).includes("redscience-record"));
  await click(host, "1,3");
  await sees(guest, "Player 1 wins");
  assert.equal(await guest.locator(".stage .piece").count(), 5);
  assert(JSON.stringify(guest.heard).includes("redscience-record"));
});

test("a dropped connection resumes, and a guest moves only in their own turn", async () => {
  const host = await bench.page(studio.address);
  const address = await invite(host, "dark-hex");
  const guest = await (await bench.profile()).newPage();
  const wire = { isUp: true };
  await guest.routeWebSocket(/socket/, (socket) => {
    wire.socket = socket;
    return wire.isUp ? socket.connectToServer() : socket.close();
  });
  await guest.goto(address);
  await guest.locator('.targets [data-spot="1,1"]').click();
  await sees(guest, "It is not your turn.");
  wire.isUp = false;
  await wire.socket.close();
  await sees(guest, "The connection to the studio is lost.");
  await click(host, "1,1");
  wire.isUp = true;
  await click(guest, "2,2");
  await afterMoves(host, 2);
  await piece(await bench.page(address), "2,2").waitFor();
});

test("guests write and play their own games, invite each other, and see a change of the rules", async () => {
  const maker = await bench.page(studio.guestAddress);
  await write(maker, "Like Connect-Four\nPlayed on stacks (9,6)");
  await click(maker, "9,1");
  await afterMoves(maker, 2);
  await piece(await bench.page(onLoopback(await link(maker))), "9,1").waitFor();

  const address = await invite(maker, "tic-tac-toe");
  const friend = await bench.page(address);
  await click(maker, "1,1");
  await tab(maker, "Rules");
  await editor(maker).fill("Like Tic-Tac-Toe\nPlayed on hash (4,4)");
  await click(friend, "4,4");
  await piece(maker, "4,4").waitFor();
  await sees(await bench.page(address), "This link to a seat is no longer valid.");
});

// Finds out by clicking what a page lets one do.

import assert from "node:assert/strict";
import { afterStamp, choose, given, seat, stampOf } from "./support.js";

/** Runs in the page: clicks all that is marked and completes no move, and gives the clicks to each move that there is. */
function explore() {
  const stage = document.querySelector(".stage");
  const found = {};
  const walk = (path) => {
    stage.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    for (const target of path)
      stage.querySelector(`.can[data-target="${target}"]`).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    const marked = [...stage.querySelectorAll(".can")].filter((it) => path.length === 0 || !it.closest(".words"));
    if (marked.length === 0) found[`a dead end at ${path}`] = [path];
    for (const [target, move] of marked.map((it) => [it.dataset.target, it.dataset.move])) {
      if (move) found[move] = [...(found[move] ?? []), [...path, target]];
      else walk([...path, target]);
    }
  };
  walk([]);
  stage.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  return found;
}

/** Opens a bundled game with a person in every seat. */
export async function chooseForPeople(page, name) {
  await choose(page, name);
  const count = await page.locator(".seat select:enabled").count();
  for (let index = 1; index < count; index++) await seat(page, index, "person");
}

/** Waits until someone can move, taking the screen when it is handed over. It says whether the game goes on. */
export async function comeToMove(page) {
  const found = await given(page, () => {
    if ([...document.querySelectorAll(".cover button")].some((it) => it.checkVisibility())) return "cover";
    if (document.querySelector(".status.result")) return "result";
    return document.querySelector(".stage .can") && "move";
  });
  if (found === "cover") {
    await page.locator(".cover:visible button").click();
    await given(page, () => document.querySelector(".stage .can") !== null);
  }
  return found !== "result";
}

/** Each move that can be made by clicking, with the ways to it. */
export const clickable = (page) => page.evaluate(explore);

/** Clicks with the real mouse along a way, and waits for the move. */
export async function clickAlong(page, way) {
  const stamp = await stampOf(page);
  for (const target of way) {
    const middle = await page.evaluate((target) => {
      const all = [...document.querySelectorAll(`.stage .can[data-target="${target}"]`)];
      const box = (all.find((it) => it.closest(".chooser")) ?? all[0])?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    }, target);
    assert(middle, `${target} is not marked`);
    await page.mouse.click(...middle);
  }
  await afterStamp(page, stamp);
}

/** Picks from lists, the same way each time. */
export function picker(seed) {
  let state = seed;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

// Writing rules, and the file that they are saved to.

import assert from "node:assert/strict";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setUp } from "./hooks.js";
import { afterMoves, chooseForTwo, click, downloaded, editor, press, sees, tab, until, write } from "./support.js";

const RULES = "Played on squares (4,4)\nUnlimited black and white start in reserve\nFirst 3-same-color-in-a-row wins\n";

const bench = await setUp();
const studio = await bench.studio();

const hasSpots = (page, count) => until(async () => (await page.locator(".targets path").count()) === count);
const hasText = (page, text) => until(async () => (await editor(page).inputValue()) === text);

/** Types over the first of these words. */
async function retype(page, old, text) {
  await editor(page).evaluate((area, old) => {
    area.focus();
    area.setSelectionRange(area.value.indexOf(old), area.value.indexOf(old) + old.length);
  }, old);
  await page.keyboard.type(text);
}

async function onFile(name, text) {
  const path = join(bench.folder, name);
  writeFileSync(path, text);
  const own = await bench.studio(name);
  const page = await bench.page(own.address);
  await sees(page, `Saved in ${name}`);
  return { own, page, path, read: () => readFileSync(path, "utf8") };
}

test("the board follows each keystroke, keeps the game, and stays while there is a mistake that one click mends", async () => {
  const page = await bench.page(studio.address);
  await chooseForTwo(page, "tic-tac-toe");
  await click(page, "2,2", "1,1");
  await tab(page, "Rules");
  assert.equal(await page.locator(".copy .piece").textContent(), "Circle");
  await retype(page, "3,3", "5,4");
  await hasSpots(page, 20);
  await afterMoves(page, 2);

  await retype(page, "First", "First with no Circel loses; First");
  await sees(page, "The board shows the last version that had none.");
  await until(async () => (await page.locator(".copy .error").allTextContents()).join("") === "Circel");
  await hasSpots(page, 20);
  await press(page, "Write Circle");
  await sees(page, "No errors.");
  await page.keyboard.press("Control+z");
  await sees(page, "The rules have 1 error.");
});

test("a draft asks by buttons, shows its reading, is downloaded as that, and is written down", async () => {
  const draft = "# <b>Mine</b>\n2 players\nyou take turns putting your piece down\nif you get 3 in a row you win!\n";
  const { page, read } = await onFile("draft.rules", draft);
  await sees(page, "The rules leave a question open.");
  await page.locator(".fix").first().click();
  const reading = page.getByRole("region", { name: "Read as" });
  assert.match(await reading.locator("pre").textContent(), /^First 3-/m);
  await page.locator(".targets path").first().waitFor({ state: "attached" });

  const file = readFileSync(await downloaded(page, mkdtempSync(join(bench.folder, "files")), "Rule file"), "utf8");
  assert.match(file, /^First 3-.*^# if you get 3 in a row you win!$/ms);
  await press(page, "Write it down");
  await reading.waitFor({ state: "hidden" });
  await until(() => read() === file);
});

test("sentences are completed, inserted from the examples, and tidied", async () => {
  const page = await bench.page(studio.address);
  await write(page, RULES);
  await page.keyboard.type("option to pa");
  await page.getByRole("option", { name: /^Option to pass/ }).waitFor();
  await page.keyboard.press("Tab");
  await page.getByRole("button", { name: "Pass" }).waitFor();
  await press(page, "Examples");
  await page.getByRole("searchbox").fill("stalemate draws");
  await page.getByRole("button", { name: /^Stalemate draws/ }).click();
  await hasText(page, `${RULES}Option to pass\nStalemate draws`);
  await editor(page).fill(RULES.toLowerCase());
  await press(page, "Tidy");
  await hasText(page, RULES);
});

test("pointing at a rule says what it means, and lights up its spots and pieces", async () => {
  const page = await bench.page(studio.address);
  await chooseForTwo(page, "chess");
  await tab(page, "Rules");
  await page.locator(".copy > div", { hasText: "Becomes Queen" }).getByText("Becomes").hover({ force: true });
  await page.getByRole("tooltip").waitFor();
  assert.match(await page.getByRole("tooltip").textContent(), /piece/);
  assert.deepEqual([await page.locator(".lit-spot").count(), await page.locator(".lit-piece").count()], [16, 30]);
  await page.mouse.move(0, 0);
  await page.locator(".lit-spot").first().waitFor({ state: "detached" });
});

test("a file is saved as one types, and changes from another editor are followed", async () => {
  const { page, path, read } = await onFile("own.rules", RULES);
  await retype(page, "4,4", "5,5");
  await until(() => read() === RULES.replace("4,4", "5,5"));
  writeFileSync(`${path}.new`, RULES.replace("4,4", "6,6"));
  renameSync(`${path}.new`, path);
  await hasSpots(page, 36);
  assert.deepEqual(
    readdirSync(bench.folder).filter((name) => name.startsWith(".")),
    [],
  );
});

test("a change on both sides overwrites neither", async () => {
  const { page, path, read } = await onFile("both.rules", RULES);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60000);
  await retype(page, "4,4", "5,5");
  writeFileSync(path, RULES.replace("4,4", "6,6"));
  await sees(page, "both.rules was changed in another editor");
  await page.clock.resume();
  await page.reload();
  await sees(page, "both.rules was changed in another editor");
  assert.deepEqual(
    [read(), await editor(page).inputValue()],
    [RULES.replace("4,4", "6,6"), RULES.replace("4,4", "5,5")],
  );
  await press(page, "Load the file, and keep mine as a copy");
  await hasSpots(page, 36);
  await page.getByRole("link", { name: "all games" }).click();
  await page.getByRole("link", { name: /my version/ }).click();
  await hasSpots(page, 25);
});

test("a faulty file opens with its mistakes, and a failed save says why and loses nothing", async () => {
  const { page, path, read } = await onFile("faulty.rules", `${RULES}First with no Circel loses`);
  await sees(page, "The board appears as soon as the rules have no error.");
  chmodSync(path, 0o444);
  await press(page, "Write Circle");
  await hasSpots(page, 16);
  await sees(page, "it is read-only. Your text is kept in this browser.");
  await page.reload();
  await sees(page, "it is read-only");
  chmodSync(path, 0o644);
  await press(page, "Try again");
  await until(() => read() === `${RULES}First with no Circle loses`);
});

test("an old tab leaves alone the file of a studio that has taken its own's place", async () => {
  const { own, page } = await onFile("old.rules", RULES);
  await own.stop();
  writeFileSync(join(bench.folder, "new.rules"), "Like Hex\n");
  await (await page.context().newPage()).goto((await bench.studio("new.rules", "--port", own.port)).address);
  await sees(page, "The studio is no longer on old.rules.");
  assert.equal(await editor(page).inputValue(), RULES);
});

test("rules without an error are played, and what that finds is listed", async () => {
  const page = await bench.page(studio.address);
  await write(page, "Played on squares (5,5)\nFirst to reach the center wins\n");
  await sees(page, "black wins at once with the first move");
  await sees(page, "No errors.");
});

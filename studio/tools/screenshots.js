// Makes the pictures of the manual again. With a folder, it fills that with pictures of every bundled game instead: at
// desk and phone sizes and in both themes, and sheets that show many at once.

import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chooseForPeople, clickAlong, clickable, comeToMove, picker } from "../tests/clicking.js";
import {
  Bench,
  chooseForTwo,
  click,
  command,
  DESK,
  editor,
  PHONE,
  press,
  ROOT,
  sees,
  spot,
  tab,
} from "../tests/support.js";

const MOVES = 8;
const GAMES_ON_A_SHEET = { desk: 20, phone: 33 };

async function forTheManual(bench, address) {
  const page = await bench.page(address, { viewport: { width: 1280, height: 720 } });
  const shoot = (name) => page.screenshot({ path: join(ROOT, `docs/images/${name}.png`) });
  await page.goto(`${address.split("#")[0]}#games`);
  await page.waitForTimeout(3000);
  await shoot("gallery");

  await chooseForTwo(page, "chess");
  await click(page, "e2-e4", "e7-e5", "g1-f3", "b8-c6", "f1-c4", "f8-c5");
  await tab(page, "Rules");
  await spot(page, "f3").click();
  const line = (hasText) => page.locator(".copy > div", { hasText });
  await line("Played on").evaluate((first) => first.closest(".sheet").scrollTo(0, first.offsetTop - 2));
  await line("Moves by leaping").getByText("leaping").hover({ force: true });
  await page.locator(".lit-piece").first().waitFor();
  await shoot("studio");

  await chooseForTwo(page, "tic-tac-toe");
  await click(page, "2,2", "1,1");
  await page.getByLabel("Show the evaluation").check();
  await page.locator(".badge").first().waitFor();
  for (const goal of ["wins", "loses"]) {
    await tab(page, "Rules");
    await editor(page).fill((await editor(page).inputValue()).replace("row wins", `row ${goal}`));
    await tab(page, "Analyze");
    await press(page, "Analyze");
    await sees(page, "Done.");
  }
  await page.mouse.move(0, 0);
  await shoot("analysis");
}

async function ofEveryGame(bench, address, folder, wanted) {
  mkdirSync(folder, { recursive: true });
  const page = await bench.page(address);
  const names = (await command("list"))
    .map((game) => game.name)
    .filter((name) => wanted.length === 0 || wanted.includes(name));
  const looks = Object.entries({ desk: DESK, phone: PHONE }).flatMap(([size, { viewport }]) =>
    ["light", "dark"].map((colorScheme) => ({ size, viewport, colorScheme })),
  );
  for (const name of names) {
    const pick = picker(7);
    await page.setViewportSize(DESK.viewport);
    await chooseForPeople(page, name);
    for (let move = 0; move < MOVES && (await comeToMove(page)); move++) {
      await clickAlong(page, pick(Object.values(await clickable(page)))[0]);
    }
    await comeToMove(page);
    await page.mouse.move(0, 0);
    for (const { size, viewport, colorScheme } of looks) {
      await Promise.all([page.setViewportSize(viewport), page.emulateMedia({ colorScheme })]);
      await page.screenshot({ path: join(folder, `${name}-${size}-${colorScheme}.jpg`) });
    }
  }
  await page.setViewportSize({ width: 2000, height: 600 });
  for (const { size, colorScheme } of looks) {
    for (let first = 0; first < names.length; first += GAMES_ON_A_SHEET[size]) {
      const pictures = names
        .slice(first, first + GAMES_ON_A_SHEET[size])
        .map((name) => `<img src="${name}-${size}-${colorScheme}.jpg">`);
      const style =
        size === "desk" ? "width:20%;aspect-ratio:1.09;object-fit:cover;object-position:left" : "width:9.09%";
      writeFileSync(
        join(folder, "sheet.html"),
        `<style>body{margin:0;font-size:0}img{${style}}</style>${pictures.join("")}`,
      );
      await page.goto(pathToFileURL(join(folder, "sheet.html")).href);
      await page.screenshot({ path: join(folder, `sheet-${size}-${colorScheme}-${first + 1}.png`), fullPage: true });
    }
  }
}

const [folder, ...wanted] = process.argv.slice(2);
const bench = await Bench.open();
try {
  const { address } = await bench.studio("--seed", "1");
  await (folder
    ? ofEveryGame(bench, address, resolve(process.env.INIT_CWD ?? ".", folder), wanted)
    : forTheManual(bench, address));
  await bench.tidy();
} finally {
  await bench.close();
}

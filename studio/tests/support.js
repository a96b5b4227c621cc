// Starts the real command and a real Chromium, and does in a page what a person would.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
const BINARY = process.env.REDSCIENCE_BINARY ?? join(ROOT, "target/debug/redscience");
const SITE = process.env.REDSCIENCE_SITE ?? join(ROOT, "target/site");
export const CHROMIUM_NAMES = ["chromium", "chromium-browser"];
/** How long anything is waited for, in milliseconds. */
const PATIENCE = 30000;
export const DESK = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The lines of JSON that the command prints. */
export async function command(...words) {
  const { stdout } = await promisify(execFile)(BINARY, [...words, "--json"], { maxBuffer: 1 << 26 });
  return stdout.trim().split("\n").map(JSON.parse);
}

/** A browser, with the studios, pages and files of some tests. `close` puts all of them away. */
export class Bench {
  folder = mkdtempSync(join(tmpdir(), "redscience-test-"));
  #studios = [];
  #sites = [];
  /** What went wrong in any page without a message for it, and each request to another host. */
  faults = [];

  /** Starts the first browser on the PATH that has one of these names. */
  static async open(names = CHROMIUM_NAMES) {
    const bench = new Bench();
    const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((it) => join(it, name)));
    const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
    assert(executablePath, "these tests need chromium on the PATH, or its path in CHROMIUM");
    bench.browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    return bench;
  }

  /** Runs `redscience studio`, on any free port unless the words name one. */
  async studio(...words) {
    const port = words.includes("--port") ? [] : ["--port", "0"];
    const child = spawn(BINARY, ["studio", "--no-open", ...port, ...words], {
      cwd: this.folder,
      env: { ...process.env, TMPDIR: this.folder, REDSCIENCE_CACHE: join(this.folder, "cache") },
    });
    const studio = { output: "", errors: "" };
    child.stdout.on("data", (data) => (studio.output += data));
    child.stderr.on("data", (data) => (studio.errors += data));
    const addresses = () => studio.output.match(/^http\S+(?=\n)/gm) ?? [];
    await until(
      () => addresses().length > Number(words.includes("--share")),
      () => studio.errors,
    );
    studio.address = addresses()[0];
    studio.port = new URL(studio.address).port;
    studio.guestAddress = addresses()[1] && onLoopback(addresses()[1]);
    studio.stop = async () => {
      if (child.exitCode === null && child.kill("SIGINT")) await once(child, "close");
    };
    this.#studios.push(studio);
    return studio;
  }

  /** Serves the static site from a folder of a plain host, and returns its address. */
  async site() {
    assert(existsSync(join(SITE, "index.html")), "these tests need the site: run `cargo site`");
    const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
    const server = createServer((request, response) => {
      const path = join(SITE, request.url.replace("/games/", "") || "index.html");
      if (!existsSync(path)) return response.writeHead(404).end();
      response
        .writeHead(200, { "content-type": types[extname(path)] ?? "application/octet-stream" })
        .end(readFileSync(path));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    this.#sites.push(server);
    return `http://127.0.0.1:${server.address().port}/games/`;
  }

  /** A browser profile of its own. */
  async profile(options = DESK) {
    const context = await this.browser.newContext({ reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(PATIENCE);
    context.on("weberror", (error) => this.faults.push(error.error().stack));
    context.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && this.faults.push(message.text()),
    );
    context.on("request", (it) => /^https?:\/\/(?!127\.0\.0\.1)/.test(it.url()) && this.faults.push(it.url()));
    return context;
  }

  /** A page in a new profile. */
  async page(address, options) {
    const page = await (await this.profile(options)).newPage();
    await page.goto(address);
    return page;
  }

  /** Closes every page, and fails if one had a fault. */
  async tidy() {
    for (const context of this.browser.contexts()) await context.close();
    assert.deepEqual(this.faults.splice(0), []);
  }

  async close() {
    await this.browser.close();
    for (const studio of this.#studios) await studio.stop();
    for (const server of this.#sites) server.close();
    rmSync(this.folder, { recursive: true });
  }
}

/** A link for guests, to be opened on this machine. */
export function onLoopback(address) {
  return address.replace(/\/\/[^:]+:/, "//127.0.0.1:");
}

export async function until(test, complaint = () => `never came true: ${test}`) {
  for (const end = Date.now() + PATIENCE; !(await test()); await new Promise((done) => setTimeout(done, 15))) {
    assert(Date.now() < end, complaint());
  }
}

/**
 * What a function gives in a page, as soon as that is truthy. This costs far less than waiting for a locator, but does
 * not outlast a reload.
 */
export async function given(page, test, argument) {
  const answer = await page.evaluate(`(async () => {
    for (const end = Date.now() + ${PATIENCE}; Date.now() < end; await new Promise((done) => setTimeout(done, 5))) {
      const answer = (${test})(${JSON.stringify(argument)});
      if (answer) return answer;
    }
  })()`);
  assert(answer, `never came true: ${test}`);
  return answer;
}

/** What tells the position on the stage from the one before. */
export const stampOf = (page) => given(page, () => document.querySelector(".stage")?.dataset.stamp);
export const afterStamp = (page, stamp) =>
  given(page, (stamp) => document.querySelector(`.stage:not([data-stamp="${stamp}"])`) !== null, stamp);

export const spot = (page, name) => page.locator(`.targets [data-spot="${name}"]`);
export const piece = (page, name) => page.locator(`.stage .piece[data-spot="${name}"]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const afterMoves = (page, count) => page.locator(`.stage[data-moves="${count}"]`).waitFor();
export const editor = (page) => page.getByRole("textbox", { name: "Rules" });

/** Opens a bundled game in a page that is in the studio. */
export async function choose(page, name) {
  await page.locator(".gallery, .desk").waitFor();
  await page.evaluate((name) => {
    document.querySelector("main").remove();
    location.hash = `game=${name}`;
  }, name);
  await afterMoves(page, 0);
}

export async function seat(page, index, occupant) {
  const stamp = await stampOf(page);
  await page.locator(`#seat-${index}`).selectOption(occupant);
  await afterStamp(page, stamp);
}

/** Opens a bundled game with people in its first two seats. */
export async function chooseForTwo(page, name) {
  await choose(page, name);
  await seat(page, 1, "person");
}

/** Makes moves by clicking: `2,2` is one click, and `e2-e4` two. */
export async function click(page, ...moves) {
  for (const move of moves) {
    const before = await page.locator(".stage").getAttribute("data-stamp");
    for (const name of move.split("-")) await spot(page, name).and(page.locator(".can")).click();
    await page.locator(`.stage:not([data-stamp="${before}"])`).waitFor({ state: "attached" });
  }
}

/** Opens rules of one's own, in the editor. */
export async function write(page, text) {
  await press(page, "Write your own");
  await sees(page, "No errors.");
  const stamp = await page.locator(".stage").getAttribute("data-stamp");
  await editor(page).fill(text);
  await page.locator(`.stage:not([data-stamp="${stamp}"])`).waitFor();
}

/** The path of what a button of the Share dialog downloads. */
export async function downloaded(page, folder, label) {
  await press(page, "Share");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  await press(page, "Close");
  return path;
}

export async function link(page) {
  await press(page, "Share");
  const address = await page.getByRole("textbox", { name: "Link to this game" }).inputValue();
  await press(page, "Close");
  return address;
}

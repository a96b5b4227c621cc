// What every file of tests begins with.

import { after, afterEach } from "node:test";
import { Bench, CHROMIUM_NAMES } from "./support.js";

/** A bench for the tests of one file, which is tidied after each. */
export async function setUp() {
  // The shell is quicker, since it has no windows of its own to draw.
  const bench = await Bench.open(["chromium-headless-shell", ...CHROMIUM_NAMES]);
  afterEach(() => bench.tidy());
  after(() => bench.close());
  return bench;
}

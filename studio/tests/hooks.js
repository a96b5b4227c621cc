// What every file of tests begins with.

import { after, afterEach } from "node:test";
import { Bench } from "./support.js";

/** A bench for the tests of one file, which is tidied after each. */
export async function setUp() {
  const bench = await Bench.open();
  afterEach(() => bench.tidy());
  after(() => bench.close());
  return bench;
}

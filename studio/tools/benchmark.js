// Measures on loopback how soon the page shows a move and an edit, and how 30 guests fare. Run it on a quiet machine.

import { chooseForPeople, clickAlong, clickable, comeToMove, picker } from "../tests/clicking.js";
import { Bench, DESK, editor, press, seat, tab } from "../tests/support.js";

const GAMES = ["tic-tac-toe", "chess", "go-19x19"];
const SAMPLES = 16;
const [GUESTS, SECONDS] = [30, 20];

function report(what, times) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.min(Math.floor(share * sorted.length), sorted.length - 1)].toFixed(0);
  console.log(`| ${what} | ${sorted.length} | ${at(0.5)} | ${at(0.95)} | ${at(1)} |`);
}

/** Runs in the page: for each selector, the time from the next such event to the end of the frame that changes it. */
function arm([type, selectors]) {
  let start;
  const note = (event) => {
    start = event.timeStamp;
  };
  addEventListener(type, note, true);
  const time = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (start === undefined) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(document.querySelector(selector), { childList: true });
    });
  window.measured = Promise.all(selectors.map(time)).finally(() => removeEventListener(type, note, true));
}

async function timed(page, event, selectors, deed) {
  await page.evaluate(arm, [event, selectors]);
  await deed();
  const times = await page.evaluate(() => window.measured);
  await page.waitForTimeout(250);
  return times;
}

/** Keeps an analysis running in a page, and bots thinking in another. */
async function keepBusy(page, other) {
  await chooseForPeople(other, "go-19x19");
  for (const index of [0, 1]) await seat(other, index, "hard");
  await page.evaluate(() =>
    setInterval(() => document.querySelector(".analysis .primary:not([hidden])")?.click(), 100),
  );
}

async function moves(page, name) {
  const [pick, times] = [picker(5), []];
  await chooseForPeople(page, name);
  while (times.length < SAMPLES) {
    if (!(await comeToMove(page)))
      await press(page, "New game").then(() => page.locator(".stage .can").first().waitFor());
    const way = pick(Object.values(await clickable(page)).filter(([it]) => it[0].startsWith("s")))[0];
    times.push(await timed(page, "pointerup", [".stage .pieces", ".players"], () => clickAlong(page, way)));
  }
  return times;
}

/** Every second edit makes a mistake, and the others resize the board. */
async function edits(page) {
  const times = [];
  await tab(page, "Rules");
  for (let count = 0; count < SAMPLES; count++) {
    await editor(page).evaluate((area) => {
      const at = area.value.indexOf(")", area.value.indexOf("Played on")) - 1;
      area.focus();
      area.setSelectionRange(at, at + 1);
    });
    times.push(await timed(page, "keydown", [".verdict"], () => page.keyboard.press(["x", "8", "x", "9"][count % 4])));
  }
  return times;
}

async function inThePage(bench, home, address) {
  for (const isBusy of [false, true]) {
    const [page, other] = [
      await bench.page(address, { ...DESK, reducedMotion: "no-preference" }),
      await bench.page(address),
    ];
    if (isBusy) await keepBusy(page, other);
    const [made, edited] = [[], []];
    for (const name of GAMES) {
      made.push(...(await moves(page, name)));
      edited.push(...(await edits(page)));
    }
    const times = {
      "the piece moves": made.map((it) => it[0]),
      "all of the move shows": made.map((it) => it[1]),
      "an edit shows": edited.flat(),
    };
    for (const [what, all] of Object.entries(times)) report(`${home}${isBusy ? ", thinking" : ""}: ${what}`, all);
    await bench.tidy();
  }
}

/** Runs in a page: guests who each answer `hard` at once, over sockets of their own. */
async function crowd([count, seconds, token]) {
  const [times, end] = [{ own: [], bot: [] }, performance.now() + 1000 * seconds];
  const guest = async (index) => {
    const socket = new WebSocket(`ws://${location.host}/socket?token=${token}`);
    await new Promise((resolve) => (socket.onopen = resolve));
    const ask = (request) =>
      new Promise((resolve, reject) => {
        socket.onmessage = ({ data }) => {
          const { id, reply, error } = JSON.parse(data);
          if (id) error ? reject(new Error(error.message)) : resolve(reply);
        };
        socket.send(JSON.stringify({ id: 1, errand: { studio: request } }));
      });
    const name = ["chess", "connect-four", "go-9x9", "reversi", "hex", "checkers"][index % 6];
    const { key } = await ask({ open: { source: { bundled: { name } } } });
    const act = (act) => ask({ desk: { key, act } });
    let look = await act({ seat: { seat: 1, occupant: "hard" } });
    while (performance.now() < end) {
      const [start, { turn, stamp }] = [performance.now(), look];
      if (look.result) look = await act("new");
      else if (turn)
        look = await act({ move: { stamp, text: turn.choices[(index + look.at) % turn.choices.length].text } });
      else look = await act("advance").then(() => act({ look: {} }));
      times[turn ? "own" : "bot"].push(performance.now() - start);
    }
  };
  await Promise.all(Array.from({ length: count }, (_, index) => guest(index)));
  return times;
}

const bench = await Bench.open();
try {
  const studio = await bench.studio("--share");
  console.log("| What | Samples | Median | 95th percentile | Worst |\n| --- | --: | --: | --: | --: |");
  await inThePage(bench, "Server", studio.address);
  await inThePage(bench, "Static site", await bench.site());
  const page = await bench.page(studio.address);
  const { own, bot } = await page.evaluate(crowd, [GUESTS, SECONDS, studio.guestAddress.split("token=")[1]]);
  report(`${GUESTS} guests: their own move`, own);
  report(`${GUESTS} guests: the reply of \`hard\``, bot);
} finally {
  await bench.close();
}

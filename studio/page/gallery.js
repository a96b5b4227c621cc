// The first page: the games that this browser keeps, and all the bundled ones.

import { Board } from "./board.js";
import { cardThumbnail } from "./cards.js";
import { button, counted, html, put } from "./dom.js";
import { allKept, discard, isWorthKeeping } from "./keep.js";
import { complain, confirm } from "./messages.js";

const MOST_KEPT_SHOWN = 6;

/** @type {Map<string, Promise<Picture>>} */
const pictures = new Map();

/**
 * @param {Backend} backend
 * @param {() => void} startOwn
 */
export function gallery(backend, startOwn) {
  const search = html("input", {
    type: "search",
    placeholder: "Search, as in “othello” or “draughts”",
    "aria-label": "Search the games",
    oninput: find,
  });
  const families = html("div", {});
  const found = html("p", { class: "quiet", role: "status" });
  const own = keptGames();
  // A board is drawn only when it is about to be seen.
  const watcher = new IntersectionObserver(
    (entries) => entries.filter((it) => it.isIntersecting).map((it) => draw(it.target)),
    { rootMargin: "400px" },
  );

  /** @param {Element} frame */
  async function draw(frame) {
    const name = frame.getAttribute("data-game") ?? "";
    watcher.unobserve(frame);
    const picture = pictures.get(name) ?? backend.ask("picture", { name });
    pictures.set(name, picture);
    await picture.then(
      (it) =>
        put(frame, it.cards && it.board.decor.surface === "table" ? cardThumbnail(it.cards) : new Board(it).element),
      () => pictures.delete(name),
    );
  }

  /** @param {Family["games"][number]} game */
  function card({ name, title, company, summary }) {
    const frame = html("div", { class: "thumbnail", "data-game": name, "aria-hidden": "true" });
    watcher.observe(frame);
    const words = [
      html("h3", {}, title),
      company !== "for 2 players" && html("small", {}, company),
      html("p", {}, summary),
    ];
    return html("li", {}, html("a", { class: "card", href: `#game=${name}` }, frame, words));
  }

  async function find() {
    const words = search.value;
    const all = await backend.ask("games", { words }).catch(complain);
    if (!all || words !== search.value) return;
    watcher.disconnect();
    own.hidden = words !== "" || own.childElementCount === 0;
    put(
      families,
      all.map(({ title, games }) =>
        html("section", {}, html("h2", {}, title), html("ul", { class: "cards" }, games.map(card))),
      ),
    );
    const count = all.reduce((sum, { games }) => sum + games.length, 0);
    put(found, words && (count > 0 ? counted(count, "game") : "No game is called that. You could write it."));
  }

  backend.listener = ({ isReconnected }) => isReconnected && find();
  find();
  const lead = html(
    "p",
    {},
    "Every game here is a few lines of plain English. Play one, change a rule, and see what that does.",
  );
  const tools = html(
    "div",
    { class: "row" },
    search,
    button("Write your own", startOwn, { icon: "new", kind: "primary" }),
  );
  return html(
    "main",
    { class: "gallery" },
    html("div", { class: "welcome" }, html("h1", {}, "Pick a game"), lead, tools, found),
    own,
    families,
  );
}

function keptGames() {
  const element = html("section", { class: "kept" });
  let most = MOST_KEPT_SHOWN;

  /** @param {import("./keep.js").Sheet} sheet */
  function row(sheet) {
    const progress = sheet.isOver ? "finished" : sheet.moves > 0 && counted(sheet.moves, "move");
    const rules = sheet.isGuest ? "as a guest" : (sheet.isOwn || sheet.text !== sheet.original) && "your rules";
    const date = new Date(sheet.time).toLocaleString("en", {
      day: "numeric",
      month: "short",
      hour: "numeric",
      minute: "numeric",
    });
    const remove = () => {
      discard(sheet);
      draw();
    };
    const ask = () =>
      confirm(`Remove ${sheet.title}?`, "Its text and its moves are deleted from this browser.", "Remove", remove);
    const link = html(
      "a",
      { href: `#sheet=${sheet.id}` },
      html("b", {}, sheet.title),
      html("small", {}, [rules, progress, date].filter(Boolean).join(" · ")),
    );
    return html("li", {}, link, button(`Remove ${sheet.title}`, ask, { icon: "close", kind: "bare" }));
  }

  function draw() {
    const sheets = allKept().filter(isWorthKeeping);
    const showAll = () => {
      most = sheets.length;
      draw();
    };
    const more = sheets.length > most && button(`Show all ${sheets.length}`, showAll, { kind: "plain" });
    put(
      element,
      sheets.length > 0 && [html("h2", {}, "Your games"), html("ul", {}, sheets.slice(0, most).map(row)), more],
    );
  }
  draw();
  return element;
}

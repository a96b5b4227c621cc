// Connects to the library, and shows the page that the address asks for.

import { desk } from "./desk.js";
import { button, html, put, svg } from "./dom.js";
import { gallery } from "./gallery.js";
import { kept, stored } from "./keep.js";
import { complain, messageOf, messages, warn, withdraw } from "./messages.js";
import { loadProgram } from "./offline.js";
import { askWhatToOpen, goTo, joined, opened, own, started, uploaded } from "./opening.js";
import { Server } from "./server.js";
import { inviteAll, share } from "./share.js";
import { Table } from "./table.js";
import { Workers } from "./workers.js";

/** @typedef {import("./keep.js").Sheet} Sheet */

const root = document.documentElement;
const title = html("div", { class: "title" });
const tools = html("div", { class: "row" });
const logo = svg("svg", { viewBox: "0 0 32 32", "aria-hidden": "true" }, svg("use", { href: "#logo" }));
const home = html(
  "a",
  { class: "home-link", href: "#games", "aria-label": "redscience: all games" },
  logo,
  html("span", {}, "redscience"),
);
const view = html("div", { class: "view" }, html("main", {}, html("p", { class: "blank" }, "Loading…")));
/** @type {Table | null} */
let table = null;

function switchTheme() {
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  stored.set("theme", root.dataset.theme);
}

/** What the address asks for. A token is taken out of it, so that it is not passed on by mistake. */
function wishes() {
  const wished = new URLSearchParams(location.hash.slice(1));
  if (wished.has("token")) history.replaceState(null, "", location.hash.replace(/token=[^&]*&?/, ""));
  return wished;
}

/**
 * @param {Backend} backend
 * @param {Sheet | null} sheet Without one, the gallery is shown.
 */
function show(backend, sheet) {
  table?.close();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const open = sheet && new Table(backend, sheet);
  table = open;
  history.replaceState(null, "", sheet ? `#sheet=${sheet.id}` : "#games");
  stored.set("last", sheet?.id ?? "");
  const name = () => {
    const text = open && (open.look?.title ?? open.sheet.title);
    document.title = text ? `${text} · redscience` : "redscience";
    put(title, text && html("h1", {}, text));
  };
  open?.on("look", name);
  name();
  put(
    tools,
    backend.hello.guestAddress &&
      backend.hello.isHost &&
      button("Guests", () => inviteAll(backend), { icon: "link", kind: "terse" }),
    button("Open", () => askWhatToOpen(backend, goTo), { icon: "open", kind: "terse" }),
    open && button("Share", () => share(open), { icon: "share", kind: "terse" }),
    button("Light or dark", switchTheme, { icon: "theme", kind: "bare" }),
  );
  const write = (/** @type {string[]} */ ...from) => own(backend, ...from).then(goTo, complain);
  put(view, open ? desk(open, () => write(open.sheet.name, open.sheet.text)) : gallery(backend, () => write()));
  scrollTo(0, 0);
}

/**
 * The sheet that the address stands for, if any.
 * @param {Backend} backend
 * @param {URLSearchParams} wished
 * @param {string} pageId
 */
async function sheetFor(backend, wished, pageId) {
  const [seat, code, name, id] = ["seat", "link", "game", "sheet"].map((it) => wished.get(it));
  if (seat != null) return joined(backend, seat);
  if (code != null) return opened(backend, { link: { code } });
  if (name != null) return opened(backend, { bundled: { name } });
  if (wished.has("games")) return null;
  if (id == null)
    return backend.hello.start ? started(backend, backend.hello.start, pageId) : kept(stored.get("last") ?? "");
  const sheet = kept(id);
  if (!sheet) throw new Error("This browser does not keep that game. To pass a game on, use the link under Share.");
  return sheet;
}

async function start() {
  const theme = stored.get("theme");
  if (theme) root.dataset.theme = theme;
  document.body.append(html("header", {}, home, title, tools), ...messages, view);
  const first = wishes();
  const loaded = root.dataset.home === "server" ? null : await loadProgram();
  // Only a new address can bring the token that a waiting page lacks.
  const reload = () => location.hash.includes("token=") && location.reload();
  addEventListener("hashchange", reload);
  const backend = loaded ? new Workers(loaded.program, loaded.start) : await new Server().start(first.get("token"));
  let latest = first;

  /** @param {URLSearchParams} wished */
  async function route(wished) {
    latest = wished;
    withdraw("address");
    const sheet = await sheetFor(backend, wished, loaded?.id ?? "").catch(
      (error) => void warn("address", messageOf(error)),
    );
    if (wished === latest) show(backend, sheet ?? null);
  }

  addEventListener("hashchange", () => location.hash.includes("token=") || route(wishes()));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    uploaded(backend, file).then(goTo, complain);
  });
  await route(first);
}

start().catch((error) => warn("address", messageOf(error)));

// The ways to come by a sheet: the gallery, a link, an invitation, a file, and what the studio was started with.

import { button, html, put, quoted } from "./dom.js";
import { allKept, keep, newSheet, stored } from "./keep.js";
import { dialog, kindOf, messageOf, Refusal, tell } from "./messages.js";
import { base64 } from "./offline.js";

/** @typedef {import("./keep.js").Sheet} Sheet */

const FIRST_RULES = `# Say here what your game is about.
Played on squares (5,5)
Unlimited black and white start in reserve
First 4-same-color-in-a-row wins
`;

/**
 * @param {Backend} backend
 * @param {Source} source
 * @param {Partial<Sheet>} rest
 */
export async function opened(backend, source, rest = {}) {
  const { name, text: written, key, notice, isDraft } = await backend.ask("open", { source });
  const text = written.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const sheet = newSheet(name, text, { key, soundText: key ? text : "", isOwn: !("bundled" in source), ...rest });
  if (notice) tell(notice);
  keep(sheet);
  return isDraft ? inEditor(sheet) : sheet;
}

/**
 * A sheet that opens in the editor.
 * @param {Backend} backend
 */
export async function own(backend, name = "my_game", text = FIRST_RULES) {
  return inEditor(await opened(backend, { rules: { name, text, position: null } }));
}

/** @param {Sheet} sheet */
export function goTo({ id }) {
  location.assign(`#sheet=${id}`);
}

/** @param {Sheet} sheet */
function inEditor(sheet) {
  stored.setForTab("tab", `${sheet.id} Rules`);
  return sheet;
}

/** @param {string} origin */
function standingFor(origin) {
  return allKept().find((sheet) => sheet.origin === origin);
}

/**
 * The sheet of the studio's GAME, or of the game in an offline page. One that is kept goes on.
 * @param {Backend} backend
 * @param {Start} start
 * @param {string} pageId
 */
export async function started(backend, { name, text, position, record }, pageId) {
  const { file } = backend.hello;
  const origin = file ? `file:${file}` : `start:${pageId || JSON.stringify([name, position, text])}`;
  const known = standingFor(origin);
  if (known && known.position === position) return known;
  if (known) keep({ ...known, origin: null });
  const source = record ? { record: { text: record } } : { rules: { name, text, position } };
  const sheet = await opened(backend, source, { origin, position, isOwn: file !== null });
  return file ? inEditor(sheet) : sheet;
}

/**
 * Takes up an invitation, or goes on with one that was.
 * @param {Backend} backend
 * @param {string} invitation
 */
export async function joined(backend, invitation) {
  const origin = `seat:${invitation}`;
  const known = standingFor(origin);
  if (known) return known;
  try {
    const key = /** @type {string} */ (await backend.ask("desk", { key: invitation, seat: null, act: { join: null } }));
    const sheet = newSheet("game", "", { key, origin, isGuest: true });
    keep(sheet);
    return sheet;
  } catch (error) {
    throw kindOf(error) === "gone"
      ? new Refusal("other", "This invitation is to a game that the studio no longer has.")
      : error;
  }
}

/**
 * A rule file or a record.
 * @param {Backend} backend
 * @param {File} file
 */
export async function uploaded(backend, file) {
  const most = Math.floor((backend.hello.mostBytes * 0.74) / 1024);
  if (file.size > most * 1024)
    throw new Refusal("other", `\`${file.name}\` is too large: this studio opens files of up to ${most} KiB.`);
  return opened(backend, { file: { name: file.name, bytes: await base64(file) } });
}

/**
 * Asks for a file or a link.
 * @param {Backend} backend
 * @param {(sheet: Sheet) => void} show
 */
export function askWhatToOpen(backend, show) {
  const note = html("p", { class: "refused", role: "status" });
  const take = (/** @type {Promise<Sheet>} */ sheet) =>
    sheet.then(show).then(
      () => element.close(),
      (error) => put(note, quoted(messageOf(error))),
    );
  const onchange = () => {
    const [chosen] = picker.files ?? [];
    if (chosen) take(uploaded(backend, chosen)).finally(() => (picker.value = ""));
  };
  const picker = html("input", { type: "file", id: "picker", onchange });
  const link = html("input", { id: "pasted", placeholder: "Paste it here" });
  const open = () => take(opened(backend, { link: { code: link.value.trim().replace(/^.*link=/, "") } }));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    open();
  };
  const element = dialog(
    "Open",
    html("h3", {}, html("label", { for: picker.id }, "A rule file or a record")),
    picker,
    html("h3", {}, html("label", { for: link.id }, "A link from any studio")),
    html("form", { class: "row", onsubmit }, link, button("Open the link", open)),
    note,
  );
}

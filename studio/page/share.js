// Links, downloads and invitations.

import { button, html, put, svg } from "./dom.js";
import { complain, dialog, messageOf, tell } from "./messages.js";
import { offlinePage } from "./offline.js";
import { inStandardWords } from "./reading.js";

/** @typedef {import("./table.js").Table} Table */

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * An address to copy.
 * @param {string} label
 * @param {string} address
 */
function copyable(label, address) {
  /** @type {HTMLInputElement} */
  const input = html("input", { readonly: true, value: address, "aria-label": label, onfocus: () => input.select() });
  const copy = button("Copy", async () => {
    input.select();
    // Only a secure page has a clipboard, and one on the local network is not.
    const isCopied = await (navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    put(copy, isCopied ? "Copied" : "Copy it by hand");
  });
  return html("div", { class: "row" }, input, copy);
}

/**
 * An address to copy, under its QR code.
 * @param {Backend} backend
 * @param {string} label
 * @param {string} address
 */
async function scannable(backend, label, address) {
  const rows = await backend.errand("code", address);
  const d = rows
    .flatMap((row, y) => [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`))
    .join("");
  const attributes = {
    class: "qr",
    viewBox: `-4 -4 ${rows.length + 8} ${rows.length + 8}`,
    role: "img",
    "aria-label": `${label}, as a QR code`,
  };
  return html("div", {}, svg("svg", attributes, svg("path", { d })), copyable(label, address));
}

/**
 * Shows the link to a guest's seat.
 * @param {Table} table
 * @param {number} index
 */
export async function invite(table, index) {
  const { backend, look } = table;
  const seat = look?.seats[index];
  if (!seat?.key) return;
  const code = await scannable(backend, "Link to the seat", `${backend.hello.guestAddress}&seat=${seat.key}`).catch(
    complain,
  );
  const note = "Whoever opens this link plays this seat and sees its secrets, so give it to that player alone.";
  if (!code) return;
  const element = dialog(`Invite a guest to play ${seat.color ?? `seat ${index + 1}`}`, html("p", {}, note), code);
  table.on("look", () => {
    if (!element.open || !seat.isAwaited || table.look?.seats[index]?.isAwaited) return;
    element.close();
    tell("Your guest has joined.");
  });
}

/**
 * Shows the address at which guests play games of their own.
 * @param {Backend} backend
 */
export async function inviteAll(backend) {
  const code = await scannable(backend, "Address for guests", backend.hello.guestAddress ?? "").catch(complain);
  if (code)
    dialog(
      "Invite guests",
      html("p", {}, "Anyone on this network can play and write games of their own at this address."),
      code,
    );
}

/** @param {Table} table */
export async function share(table) {
  const { sheet, backend, look } = table;
  const { isHost, guestAddress } = backend.hello;
  const { home } = document.documentElement.dataset;
  const note = html("p", { class: "refused", role: "status" });
  const saving = (
    /** @type {string} */ label,
    /** @type {string} */ ending,
    /** @type {() => string | Promise<string>} */ contents,
  ) =>
    button(
      label,
      () =>
        Promise.resolve()
          .then(contents)
          .then(
            (text) => download(sheet.name + ending, text),
            (error) => put(note, messageOf(error)),
          ),
      { icon: "download" },
    );
  const record = () => table.act("record", null);
  const start = async () => ({
    name: sheet.name,
    text: await inStandardWords(backend, sheet.soundText),
    position: sheet.position,
    record: await record(),
  });
  const downloads = [
    saving("Rule file", ".rules", () => inStandardWords(backend, sheet.text)),
    look && (isHost || !look.keepsSecrets) && saving("Record", ".json", record),
    look &&
      home === "site" &&
      saving("A page that plays offline", ".html", async () => offlinePage(look.title, await start())),
  ];
  const withMoves = !look?.keepsSecrets;
  const code = look && (await table.act("link", { withMoves }).catch((error) => void put(note, messageOf(error))));
  // The host's own token stays out of every link.
  const own = home === "file" ? "#" : `${location.href.split("#")[0]}#`;
  const base = guestAddress ? `${guestAddress}&` : own;
  const holds = withMoves
    ? "It holds the rules and the moves."
    : "It holds only the rules, until this game with secrets is over.";
  const elsewhere = home === "site" ? "" : " In any other studio, paste it under Open.";
  const older =
    sheet.text !== sheet.soundText &&
    look &&
    html("p", {}, "The text has an error, so only the rule file has your latest changes.");
  const link = code
    ? [
        html("h3", {}, "Link"),
        html("p", { class: "quiet" }, holds + elsewhere),
        copyable("Link to this game", `${base}link=${code}`),
      ]
    : [];
  dialog("Share", older, ...link, html("h3", {}, "Download"), html("div", { class: "row wrap" }, downloads), note);
}

// The static site as one HTML file, and the program from either.

import { html } from "./dom.js";
import { newId } from "./keep.js";

/** The file holds all that it needs, and may fetch nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data: blob:; style-src data:; img-src data:; worker-src blob:";

/** @param {Blob} blob */
export async function base64(blob) {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    [reader.onload, reader.onerror] = [resolve, () => reject(reader.error)];
    reader.readAsDataURL(blob);
  });
  return String(reader.result).replace(/^[^,]*,?/, "");
}

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(name).catch(() => null);
  if (!response?.ok)
    throw new Error(`The site's file \`${name}\` could not be loaded. Check the connection, and reload.`);
  return response.blob();
}

/**
 * JSON in a script element, where no text of a game can end it.
 * @param {Record<string, string>} attributes
 * @param {unknown} value
 */
function embedded(attributes, value) {
  return html("script", attributes, JSON.stringify(value).replaceAll("<", "\\u003c"));
}

/**
 * @param {string} title
 * @param {Start} start
 */
export async function offlinePage(title, start) {
  const names = (await (await fetched("files.txt")).text()).trim().split("\n");
  const files = new Map(
    await Promise.all(names.map(async (name) => /** @type {[string, Blob]} */ ([name, await fetched(name)]))),
  );
  const file = (/** @type {string | null} */ name) => files.get(name ?? "") ?? new Blob();
  const page = new DOMParser().parseFromString(await file("index.html").text(), "text/html");
  page.documentElement.dataset.home = "file";
  page.title = title;
  page.querySelector("meta[http-equiv]")?.setAttribute("content", POLICY);
  page
    .querySelector("link[rel=icon]")
    ?.setAttribute("href", `data:image/svg+xml;base64,${await base64(file("icon.svg"))}`);
  for (const link of page.querySelectorAll("link[rel=stylesheet]")) {
    link.setAttribute("href", `data:text/css;charset=utf-8;base64,${await base64(file(link.getAttribute("href")))}`);
  }
  /** @type {Record<string, string>} */
  const imports = {};
  for (const name of names.filter((it) => it.endsWith(".js") && it !== "worker.js")) {
    const source = (await file(name).text()).replace(/^(import .*|\}) from "\.\//gm, '$1 from "');
    imports[name] = `data:text/javascript;base64,${await base64(new Blob([source]))}`;
  }
  const packed = await new Response(file("redscience.wasm").stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const contents = { id: newId(), start, worker: await file("worker.js").text(), wasm: await base64(packed) };
  const scripts = [
    embedded({ type: "application/json", id: "contents" }, contents),
    embedded({ type: "importmap" }, { imports }),
  ];
  page
    .querySelector("script[type=module]")
    ?.replaceWith(...scripts, html("script", { type: "module" }, 'import "main.js";'));
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/** @returns {Promise<{program: import("./workers.js").Program, start: Start | null, id: string}>} */
export async function loadProgram() {
  const text = document.getElementById("contents")?.textContent;
  const compiled = async (/** @type {Blob | Response} */ bytes) => WebAssembly.compile(await bytes.arrayBuffer());
  if (!text)
    return {
      program: { script: "worker.js", module: await compiled(await fetched("redscience.wasm")) },
      start: null,
      id: "",
    };
  const { id, start, worker, wasm } = JSON.parse(text);
  const packed = new Blob([Uint8Array.from(atob(wasm), (letter) => letter.charCodeAt(0))]);
  const module = await compiled(new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))));
  return {
    program: { script: URL.createObjectURL(new Blob([worker], { type: "text/javascript" })), module },
    start,
    id,
  };
}

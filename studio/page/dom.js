// Makes elements. Text only ever becomes text nodes, so nothing that a user wrote is read as markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes A function is a listener, under a name such as `onclick`.
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  return put(element, ...children);
}

/**
 * Replaces an element's children.
 * @template {Element} T
 * @param {T} element
 * @param {(Child | Child[])[]} children
 */
export function put(element, ...children) {
  const all = document.createDocumentFragment();
  for (const child of children.flat()) {
    if (child !== false && child != null) all.append(typeof child === "number" ? String(child) : child);
  }
  element.replaceChildren(all);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Sets a custom property, since the page's policy allows no `style` attribute.
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Record<string, string | number>} properties
 */
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  hint: "M9 18h6M10 21h4M8.5 14.5a6 6 0 1 1 7 0V15h-7z",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  resign: "M6 21V4M6 5h12l-3 4 3 4H6",
  new: "M12 5v14M5 12h14",
  first: "M6 6v12M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  open: "M3 6h6l2 2h10v11H3z",
  theme: "M20 14a8 8 0 1 1-10-10 7 7 0 0 0 10 10z",
  close: "M6 6l12 12M18 6 6 18",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  link: "M10 14l4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
};

/** @param {keyof typeof ICONS} name */
function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{icon?: keyof typeof ICONS, kind?: string}} look The kind `bare` shows only the icon.
 */
export function button(label, onclick, look = {}) {
  const isBare = look.kind?.includes("bare");
  const attributes = {
    type: "button",
    class: look.kind,
    onclick,
    "aria-label": isBare && label,
    title: isBare && label,
  };
  return html("button", attributes, look.icon && icon(look.icon), !isBare && html("span", {}, label));
}

/**
 * A message of the library, with what it has in backticks set as code.
 * @param {string} text
 */
export function quoted(text) {
  return text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} share */
export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// The library behind the socket of `redscience studio`.

import { stored } from "./keep.js";
import { Refusal, warn, withdraw } from "./messages.js";

const RETRY_MILLISECONDS = [100, 300, 1000, 2000];
/** A connection that says nothing for twice so long is given up. */
const PATIENCE_MILLISECONDS = 12000;
const LOST = "The connection to the studio is lost. Your text and your game are kept, and it is being tried again.";

/** @typedef {JobOptions & {resolve: (reply: never) => void, reject: (error: Refusal) => void}} Waiting */

/** @implements {Backend} */
export class Server {
  /** @type {Hello} */
  hello = { isHost: false, mostBytes: 1024, guestAddress: null, start: null, file: null };
  /** @type {(news: News) => void} */
  listener = () => {};
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Waiting>} */
  #waiting = new Map();
  #lastId = 0;
  #isSilent = false;

  /**
   * Resolves once there is a connection, however long that takes.
   * @param {string | null} token That of the address, if it has one.
   */
  async start(token) {
    if (token) {
      stored.setForTab("token", token);
      stored.set("token", token);
    }
    await this.#connect(token);
    setInterval(() => this.#listenForLife(), PATIENCE_MILLISECONDS);
    return this;
  }

  /** @param {string | null} [given] */
  async #connect(given) {
    for (let tries = 0; ; tries++) {
      // After a restart, another tab may have been given the new token.
      const tokens = new Set([given, stored.getForTab("token"), stored.get("token")].filter((it) => it !== undefined));
      if (tokens.size > 1) tokens.delete(null);
      let trouble = LOST;
      for (const token of tokens) {
        const address = new URL(`socket?token=${encodeURIComponent(token ?? "")}`, location.href);
        if (await this.#open(address)) {
          stored.setForTab("token", token ?? "");
          return withdraw("connection");
        }
        const response = await fetch(address).catch(() => null);
        if (response && !response.ok) trouble = await response.text();
        if (response?.status === 403) trouble += " Open the address that it printed. Your texts and games are kept.";
        else break;
      }
      warn("connection", trouble);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS[tries] ?? RETRY_MILLISECONDS.at(-1)));
    }
  }

  /** @param {URL} address */
  async #open(address) {
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    const isOpen = await new Promise((resolve) => {
      socket.onopen = () => resolve(true);
      socket.onclose = () => resolve(false);
    });
    if (!isOpen) return false;
    this.#socket = socket;
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
    const hello = await this.errand("hello", null).catch(() => null);
    if (!hello) return false;
    this.hello = hello;
    socket.onclose = () => this.#reconnect();
    return true;
  }

  #drop() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    for (const { reject } of this.#waiting.values()) reject(new Refusal("lost", LOST));
    this.#waiting.clear();
  }

  async #reconnect() {
    this.#drop();
    await this.#connect();
    this.listener({ isReconnected: true });
  }

  /** A network that goes away closes no socket. */
  #listenForLife() {
    if (!this.#socket) return;
    if (this.#isSilent) this.#reconnect();
    else this.errand("hello", null).catch(() => {});
    this.#isSilent = !this.#isSilent;
  }

  /** @param {Envelope} envelope */
  #receive({ id, reply, error, progress, news }) {
    this.#isSilent = false;
    if (news) return this.listener(news);
    const waiting = this.#waiting.get(id);
    if (progress !== undefined) return waiting?.progress?.(/** @type {never} */ (progress));
    this.#waiting.delete(id);
    if (error) waiting?.reject(new Refusal(error.kind, error.message));
    else waiting?.resolve(/** @type {never} */ (reply));
  }

  /**
   * @template {keyof Errands} K
   * @param {K} name
   * @param {Errands[K][0]} errand
   * @param {JobOptions} options
   * @returns {Promise<Errands[K][1]>}
   */
  errand(name, errand, options = {}) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const text = JSON.stringify({ id, errand: { [name]: errand } });
      const most = this.hello.mostBytes;
      if (!this.#socket) throw new Refusal("lost", LOST);
      if (text.length * 3 > most && new Blob([text]).size > most) {
        throw new Refusal("other", `That is too large for this studio, which takes up to ${most / 1024} KiB.`);
      }
      if (options.lane) this.#forget(options.lane);
      this.#waiting.set(id, { ...options, resolve, reject });
      this.#socket.send(text);
    });
  }

  /** @type {Backend["ask"]} */
  ask(name, request, options) {
    return /** @type {Promise<never>} */ (this.errand("studio", { [name]: request }, options));
  }

  /** @param {Lane} lane */
  #forget(lane) {
    const found = [...this.#waiting].find(([, waiting]) => waiting.lane === lane);
    if (!found) return false;
    found[1].reject(new Refusal("cancelled", "Cancelled."));
    return this.#waiting.delete(found[0]);
  }

  /** @param {Lane} lane */
  cancel(lane) {
    if (this.#forget(lane)) this.errand("cancel", lane).catch(() => {});
  }
}

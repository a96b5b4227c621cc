// The library as WebAssembly. One worker holds the games and answers at once, and each lane of jobs has another.

import { Refusal } from "./messages.js";

/** Jobs of these lanes take too long to wait for, so cancelling one ends its worker. */
const LONG_LANES = ["review", "analysis"];

/** @typedef {{script: string, module: WebAssembly.Module}} Program The address of the worker's script, and the library. */

class Helper {
  /** @type {Map<number, {resolve: (json: string) => void, reject: (error: Refusal) => void, progress?: JobOptions["progress"]}>} */
  #waiting = new Map();
  #lastId = 0;
  #worker;
  isAlive = true;

  /** @param {Program} program */
  constructor({ script, module }) {
    this.#worker = new Worker(script);
    this.#worker.postMessage({ call: "load", module });
    this.#worker.onerror = (event) => this.#crash(event.message ?? "its worker did not load");
    this.#worker.onmessage = ({ data: { id, json, progress, crash } }) => {
      if (crash) return this.#crash(crash);
      if (progress) return this.#waiting.get(id)?.progress?.(/** @type {never} */ (JSON.parse(progress)));
      this.#waiting.get(id)?.resolve(json);
      this.#waiting.delete(id);
    };
  }

  /** @param {string} cause */
  #crash(cause) {
    this.end(new Refusal("other", `The studio failed at this (${cause}). Your text and your game are kept.`));
  }

  /** @param {Refusal} refusal */
  end(refusal) {
    this.isAlive = false;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(refusal);
  }

  /**
   * @param {WorkerTask} task
   * @param {JobOptions["progress"]} [progress]
   * @returns {Promise<Envelope>}
   */
  async call(task, progress) {
    const id = ++this.#lastId;
    this.#worker.postMessage({ ...task, id });
    const envelope = JSON.parse(
      await new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject, progress })),
    );
    if (envelope.error) throw new Refusal(envelope.error.kind, envelope.error.message);
    return envelope;
  }
}

/** @implements {Backend} */
export class Workers {
  /** @type {(news: News) => void} */
  listener = () => {};
  /** @type {Map<Lane | "desks", Helper>} */
  #helpers = new Map();
  /** @type {Map<Lane, {wanted: object | null, free: Promise<unknown>}>} */
  #lanes = new Map();
  #program;

  /**
   * @param {Program} program
   * @param {Start | null} start
   */
  constructor(program, start) {
    this.#program = program;
    /** @type {Hello} */
    this.hello = { isHost: true, mostBytes: 4 << 20, guestAddress: null, start, file: null };
  }

  /** @param {Lane | "desks"} name */
  #helper(name) {
    const known = this.#helpers.get(name);
    const helper = known?.isAlive ? known : new Helper(this.#program);
    this.#helpers.set(name, helper);
    return helper;
  }

  /** @type {Backend["ask"]} */
  async ask(name, request, { lane, progress } = {}) {
    if (lane) this.cancel(lane);
    const queue = (lane && this.#lanes.get(lane)) ?? { wanted: null, free: Promise.resolve() };
    const ticket = {};
    queue.wanted = ticket;
    if (lane) this.#lanes.set(lane, queue);
    const mustBeWanted = () => {
      if (queue.wanted !== ticket) throw new Refusal("cancelled", "Cancelled.");
    };
    const { reply, job } = await this.#helper("desks").call({
      call: "answer",
      request: JSON.stringify({ [name]: request }),
    });
    if (!job || !lane) return /** @type {never} */ (reply);
    const running = queue.free.then(() => {
      mustBeWanted();
      return this.#helper(lane).call({ call: "run", job }, progress);
    });
    queue.free = running.catch(() => {});
    const found = JSON.stringify((await running).reply);
    // What has been learned is of use whenever it comes.
    if (lane !== "practice") mustBeWanted();
    return /** @type {never} */ ((await this.#helper("desks").call({ call: "conclude", job, found })).reply);
  }

  /** @type {Backend["errand"]} */
  errand() {
    return Promise.reject(new Refusal("other", "That takes `redscience studio`."));
  }

  /** @param {Lane} lane */
  cancel(lane) {
    const queue = this.#lanes.get(lane);
    if (queue) queue.wanted = null;
    if (LONG_LANES.includes(lane)) this.#helpers.get(lane)?.end(new Refusal("cancelled", "Cancelled."));
  }
}

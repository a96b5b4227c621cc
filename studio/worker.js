// A worker of the static site. `cargo site` puts the glue of wasm-bindgen before it, and both are one classic script.

/** @type {Promise<unknown>} */
let loaded;

/** @param {MessageEvent<WorkerCall>} event */
self.onmessage = async ({ data }) => {
  if (data.call === "load") {
    loaded = wasm_bindgen({ module_or_path: data.module });
    return;
  }
  try {
    await loaded;
    self.postMessage({ id: data.id, json: perform(data) });
  } catch (error) {
    self.postMessage({ id: data.id, crash: String(error) });
  }
};

/** @param {WorkerTask & {id: number}} task */
function perform(task) {
  switch (task.call) {
    case "answer":
      return wasm_bindgen.answer(task.request);
    case "run":
      return wasm_bindgen.run(task.job, (progress) => self.postMessage({ id: task.id, progress }));
    case "conclude":
      return wasm_bindgen.conclude(task.job, task.found);
  }
}

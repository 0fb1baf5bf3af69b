// A worker for the engine's slow methods, which is started when it is first needed.

/** @import { Call } from "./module.js" */

export class Background {
  #module;
  /** @type {Worker | undefined} */
  #worker;
  #hasFailed = false;
  /** @type {((answer: ReturnType<Call> | undefined) => void)[]} The worker answers in order. */
  #waiting = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Gives nothing if the worker cannot run, as under a policy that forbids it.
   * @param {string} method @param {string} language @param {string} request
   * @returns {Promise<ReturnType<Call> | undefined>}
   */
  async call(method, language, request) {
    const worker = this.#hasFailed ? undefined : (this.#worker ??= this.#start());
    worker?.postMessage({ method, language, request });
    return worker && new Promise((resolve) => this.#waiting.push(resolve));
  }

  #start() {
    try {
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
      worker.onerror = (event) => {
        event.preventDefault();
        this.stop();
      };
      worker.postMessage(this.#module);
      return worker;
    } catch {
      return void this.stop();
    }
  }

  stop() {
    this.#hasFailed = true;
    this.#worker?.terminate();
    for (const resolve of this.#waiting.splice(0)) resolve(undefined);
  }
}

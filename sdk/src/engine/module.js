// Loads the WebAssembly module and calls it.

/** @typedef {(method: string, language: string, request: string) => {json: string, isProblem: boolean}} Call */
/** @typedef {{memory: WebAssembly.Memory, buffer(length: number): number, call(): number}} Exports */

/** A bundler must not look for it. */
const FILES = "node:fs/promises";

/** @param {URL | string | BufferSource} source @returns {Promise<WebAssembly.Module>} */
export async function compile(source) {
  if (!globalThis.WebAssembly) throw new Error("Ninefold's engine needs WebAssembly, which this runtime lacks.");
  if (!(source instanceof URL || typeof source === "string")) return WebAssembly.compile(source);
  if (`${source}`.startsWith("file:")) {
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ FILES);
    return WebAssembly.compile(await readFile(new URL(source)));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`Ninefold's engine was not found at ${source} (${response.status}).`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {WebAssembly.Instance} instance @param {string} text @returns {ReturnType<Call>} */
function exchange(instance, text) {
  const { memory, buffer, call } = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  /** The memory may grow, so it is looked at only once the address is known. @param {number} length */
  const bytes = (length) => {
    const address = buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, address, length);
  };
  const request = new TextEncoder().encode(text);
  bytes(request.length).set(request);
  const length = call();
  return { json: new TextDecoder().decode(bytes(Math.abs(length))), isProblem: length < 0 };
}

/** @param {WebAssembly.Module} module @returns {Promise<Call>} */
export async function instantiate(module) {
  let instance = await WebAssembly.instantiate(module);
  return (method, language, request) => {
    try {
      return exchange(instance, `${method} ${language} ${request}`);
    } catch (error) {
      // A call that broke off, such as for lack of memory, leaves the instance in an unknown state.
      instance = new WebAssembly.Instance(module);
      throw error;
    }
  };
}

// A set of functions to call.

/** @template {unknown[]} Arguments */
export class Subscribers {
  /** @type {Set<(...values: Arguments) => unknown>} */
  #listeners = new Set();

  get isEmpty() {
    return this.#listeners.size === 0;
  }

  /** @param {(...values: Arguments) => unknown} listener @returns {() => void} Removes it again. */
  add(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** A listener that throws is reported as uncaught, and does not interrupt the caller. @param {Arguments} values */
  call(...values) {
    for (const listener of [...this.#listeners]) {
      try {
        listener(...values);
      } catch (error) {
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}

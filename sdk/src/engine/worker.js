// Runs the engine's slow methods off the page's thread. The first message is the module, and each later one a call.

import { instantiate } from "./module.js";

/** @type {ReturnType<typeof instantiate> | undefined} */
let ready;

addEventListener("message", async ({ data }) => {
  if (!ready) return void (ready = instantiate(data));
  try {
    postMessage((await ready)(data.method, data.language, data.request));
  } catch {
    // The page then makes the call itself, and so meets the failure where it can be handled.
    postMessage(undefined);
  }
});

// This browser as a device of the package in sdk/, which has the rules of play and sends the moves.

/** @import { Engine } from "../sdk/src/engine/index.js" */
import { Connection } from "../sdk/src/connection.js";
import { Device } from "../sdk/src/device.js";
import { loadEngine } from "../sdk/src/engine/index.js";
import { linkPrefix } from "./embed/keys.js";
import { isEmbedded, link } from "./embed/link.js";
import { changes, names, read, write } from "./storage.js";
import { language } from "./texts.js";
import { outdatedSlots, upgradeSaves } from "./upgrade.js";

const RETRY_MS = 3000;

const store = { read, write, names };
const onChange = () => void changes.dispatchEvent(new Event("change"));

/** The first board does not wait for it. @returns {Promise<Engine>} */
async function fetchEngine() {
  for (;;) {
    const engine = await loadEngine().catch(() => undefined);
    if (engine) return Object.defineProperty(await upgradeSaves(engine), "language", { get: language });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export const connection = new Connection({ url: "", app: link.app, store, language, onChange });

export const device = new Device({
  store,
  connection,
  engine: fetchEngine(),
  language,
  lock: isEmbedded ? linkPrefix : "ninefold",
});

void device.ready.then(onChange);
// Nothing is sent until those saves are fit to send.
if (outdatedSlots().length > 0) void device.inTurn(() => device.ready);

/** Runs `work` now, or as soon as the engine has arrived, in the order of the calls. @param {() => unknown} work */
export const withEngine = (work) => void (device.engine ? work() : device.ready.then(work));

// The package's way of playing and sending moves, for this browser's slots.

/** @import { Move } from "./types.js" */
import * as sending from "../sdk/src/sync/send.js";
import { device } from "./device.js";
import { currentSlot } from "./storage.js";

/** @template T @param {() => Promise<T>} work */
export const inTurn = (work) => device.inTurn(work);

/** Says whether the move did anything. It needs the engine. @param {Move} move */
export const act = (move, slot = currentSlot()) => sending.act(device, slot, move);

/** @param {string} route */
export const actOnServer = (route, slot = currentSlot()) => sending.actOnServer(device, slot, route);

export const sendAll = () => sending.sendAll(device, [currentSlot()]);

export const sendSoon = () => sending.sendSoon(device);

export const hasWork = () => sending.hasWork(device);

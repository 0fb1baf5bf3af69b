// The server refuses this browser's token. The boards can go on under a new player.

import { hasProgress } from "../../sdk/src/attempts.js";
import { carryOver } from "../../sdk/src/sync/conflict.js";
import { hasUnsentMoves } from "../../sdk/src/sync/queue.js";
import { device } from "../device.js";
import { showDialog } from "../dialog.js";
import { paragraph } from "../dom.js";
import { catchUp } from "../games.js";
import { changePlayer, changes, dropSaves, read, readSave, slots } from "../storage.js";
import { inTurn } from "../sync.js";
import { t } from "../texts.js";

export async function showForgotten() {
  const saves = slots().flatMap((slot) => readSave(slot) ?? []);
  const hasBoards = saves.some((save) => save.puzzle && (hasProgress(save) || hasUnsentMoves(save)));
  const [keep, drop] = [{ text: t(hasBoards ? "keepMine" : "goOn") }, { text: t("startAfresh") }];
  const content = [paragraph(t("forgottenText")), paragraph(t(hasBoards ? "forgottenKeep" : "forgottenNew"))];
  // Another tab may settle it, or a link may bring a token.
  const closeIfSettled = () => read("isForgotten") || content[0].closest("dialog")?.close();
  changes.addEventListener("change", closeIfSettled);
  addEventListener("storage", closeIfSettled);
  const isDropped = (await showDialog(t("forgottenTitle"), content, hasBoards ? [keep, drop] : [keep])) === drop;
  changes.removeEventListener("change", closeIfSettled);
  removeEventListener("storage", closeIfSettled);
  await device.ready;
  await inTurn(async () => {
    if (!read("isForgotten")) return;
    if (isDropped) dropSaves();
    carryOver(device);
    changePlayer();
  });
  await catchUp();
}

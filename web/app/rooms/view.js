// The room's parts of the page.

/** @import { RoomEvent, Visit } from "../types.js" */
import { byId, setText } from "../dom.js";
import { ROOM, read, readSave } from "../storage.js";
import { language, t } from "../texts.js";
import { outcomeOf, updateRoomDialog } from "./dialogs.js";
import { Lobby } from "./lobby.js";
import { MemberList, authorsOf, isolated } from "./members.js";
import { isDone, isInLobby, msUntil, shownVisit } from "./visit.js";

/** @type {{key: string, lobby: Lobby} | undefined} */
let shown;
/** @type {MemberList | undefined} */
let progress;

export function renderRoom() {
  const visit = shownVisit();
  const waiting = visit && isInLobby(visit.room) ? visit : undefined;
  if (visit) document.body.dataset.room = visit.room.type;
  else delete document.body.dataset.room;
  byId("new-game").hidden = visit !== undefined;
  byId("leave-room").hidden = !visit;
  byId("lobby").hidden = !waiting;
  byId("progress").hidden = byId("room").hidden = !visit || waiting !== undefined;
  renderLobby(waiting);
  updateRoomDialog(visit);
  renderCountdown();
  if (!visit || waiting) return;
  setText("room", t(isDone(visit) ? "result" : "players"));
  byId("room").classList.toggle("primary", isDone(visit));
  if (!progress) byId("progress").append((progress = new MemberList(true)).node);
  progress.show(visit);
}

/** @param {Visit | undefined} visit */
function renderLobby(visit) {
  const key = `${visit?.room.id} ${language()}`;
  if (!visit) shown = undefined;
  else if (shown?.key === key) shown.lobby.show(visit);
  else {
    const { lobby } = (shown = { key, lobby: new Lobby(byId("lobby")) });
    lobby.show(visit);
    // The dialog that led here is about to close, and would give the focus back to where it came from.
    setTimeout(() => lobby.focus());
  }
}

/** @param {Visit} visit */
const secondsToGo = (visit) => (readSave(ROOM) ? 0 : Math.ceil(msUntil(visit, visit.room.starts_at) / 1000));

export function renderCountdown() {
  const visit = shownVisit();
  const seconds = visit?.room.type === "race" ? secondsToGo(visit) : 0;
  setText("countdown", seconds > 0 ? `${seconds}` : "");
}

/** What covers the table while the room's board is not there, if that is no ordinary wait. */
export function roomCover() {
  const visit = shownVisit();
  if (!visit) return undefined;
  return isDone(visit) ? outcomeOf(visit) : visit.room.type === "race" ? t("getReady") : undefined;
}

/** What the page says of another member's event. @param {RoomEvent} event */
export function newsOf({ type, player_id = "", status, place }) {
  const room = read("visit")?.room;
  if (!room) return undefined;
  const name = isolated(authorsOf(room).get(player_id)?.name);
  if (type === "joined") return t("newsJoined", { name });
  if (type === "left" && status === "left") return t("newsLeft", { name });
  if (type !== "finished" || room.type !== "race") return undefined;
  return t(place === 1 ? "newsWon" : place ? "newsFinished" : "newsOut", { name });
}

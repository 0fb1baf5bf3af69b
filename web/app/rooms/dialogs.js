// Making a room, joining one by its link, and its players or its result.

/** @import { TextKey } from "../texts.js" */
/** @import { Room, Schemas, Visit } from "../types.js" */
import { newKey } from "../../sdk/src/connection.js";
import { ignoreUnreachable, request } from "../api.js";
import { cancel, dialogButton, rewording, showDialog, waitFor } from "../dialog.js";
import { showLink } from "../dialogs/link.js";
import { nameField } from "../dialogs/name.js";
import { gameFields } from "../dialogs/new-game.js";
import { choice, element, labelled, paragraph, showText } from "../dom.js";
import { loadVariants, switchTo, variantOf } from "../games.js";
import { offerReview } from "../review/open.js";
import { ROOM, read, readSave } from "../storage.js";
import { duration, t } from "../texts.js";
import { MemberList, authorsOf, isolated } from "./members.js";
import { enterRoom, findOpponent, leaveRoom, mayLeave, playAgain, signOff } from "./membership.js";
import { isDone, ownMember } from "./visit.js";

/** @type {["race" | "together" | "match", TextKey, TextKey][]} */
const KINDS = [
  ["race", "raceFriends", "raceText"],
  ["together", "shareWithFriends", "togetherText"],
  ["match", "raceStranger", "matchText"],
];

/** @returns {Promise<Schemas["Player"]>} */
const loadPlayer = async () => (await Promise.all([request("GET", "me"), loadVariants()]))[0];

/**
 * The main choice of a dialog that leads into a room.
 * @param {string} text
 * @param {Schemas["Player"]} player
 * @param {{save: () => Promise<void>}} name
 * @param {() => Promise<Room>} ask
 * @returns {import("../dialog.js").Choice}
 */
function wayIn(text, player, name, ask) {
  return {
    text,
    async run(cancelled) {
      if (!(await mayLeave())) return;
      await name.save();
      if (cancelled.aborted) return;
      const room = await ask();
      if (!cancelled.aborted) await enterRoom(room, player.id);
      // Others would wait for a player who has closed the dialog.
      else if (room.id !== read("visit")?.room.id) await signOff(room).catch(ignoreUnreachable);
    },
  };
}

export async function showNewRoom() {
  const player = await waitFor(t("playWithOthers"), loadPlayer());
  const name = nameField(player, "yourName");
  const kind = choice(KINDS.map(([value, text]) => [value, t(text)]));
  const about = paragraph("");
  const old = readSave()?.game;
  const variant = choice(
    (read("variants") ?? []).map(({ id, name }) => [id, name]),
    old?.variant,
  );
  const level = element("div", { className: "row" });
  const rules = element("div");
  let fields = gameFields(variant.value, old);
  const update = () => {
    about.textContent = t(KINDS[kind.selectedIndex][2]);
    level.replaceChildren(labelled(t("variant"), variant), ...fields.level);
    rules.replaceChildren(fields.mode);
    rules.hidden = kind.value === "match";
  };
  kind.onchange = update;
  variant.onchange = () => {
    fields = gameFields(variant.value, { ...fields.chosen(), size: 9, mode: variantOf(variant.value)?.default_mode });
    update();
    variant.focus();
  };
  update();

  // Asking again after a lost answer must not make a second room.
  const keys = new Map();
  const ask = () => {
    const { mode, ...level } = { variant: variant.value, ...fields.chosen() };
    if (kind.value === "match") return findOpponent(level);
    const body = { type: kind.value, ...level, mode, auto_clean_notes: true };
    const wish = JSON.stringify(body);
    if (!keys.has(wish)) keys.set(wish, newKey());
    return request("POST", "rooms", body, keys.get(wish));
  };
  const content = [labelled(t("roomKind"), kind), about, level, rules, name.node];
  await showDialog(t("playWithOthers"), content, [wayIn(t("goOn"), player, name, ask), cancel()]);
}

/** Asks first, because the others will see the player's name. @param {string} code */
export async function followRoomLink(code) {
  if (read("visit")?.room.invite_code === code) return switchTo(ROOM);
  const player = await waitFor(t("joinRoomTitle"), loadPlayer());
  const name = nameField(player, "yourName");
  const ask = () =>
    request("POST", "rooms/join", { invite_code: code }).catch(
      rewording({ not_found: "roomUnknown", invalid_request: "roomUnknown", forbidden: "roomForbidden" }),
    );
  const content = [paragraph(t("joinRoomText")), name.node];
  await showDialog(t("joinRoomTitle"), content, [wayIn(t("join"), player, name, ask), cancel()]);
}

/** @param {Room} room */
export const inviteFragment = (room) => `room=${room.invite_code}`;

/** How it has ended for the player. @param {Visit} visit */
export function outcomeOf(visit) {
  const { type, mistake_limit, total_mistakes, ends_at } = visit.room;
  const { status, place, mistakes = 0 } = ownMember(visit) ?? {};
  if (status === "completed" && type === "together") return t("solvedTogether");
  if (status === "completed" && !place) return t("unranked_too_fast");
  if (status === "completed") return place === 1 ? t("raceWon") : t("racePlaced", { place: place ?? "" });
  const hasTooMany = mistake_limit > 0 && (total_mistakes ?? mistakes) >= mistake_limit;
  return t(hasTooMany ? "tooManyMistakes" : ends_at ? "timeUp" : "gameOver");
}

/** @param {Visit} visit */
function remarksOn(visit) {
  const { room, lateMoves } = visit;
  const time = duration(ownMember(visit)?.elapsed_ms ?? 0);
  const winner = room.members.find(({ place, player_id }) => place === 1 && player_id !== visit.playerId);
  const remarks = [
    room.type === "together"
      ? t("sharedFigures", { time, mistakes: room.total_mistakes ?? 0, hints: room.hints ?? 0 })
      : winner && t("newsWon", { name: isolated(authorsOf(room).get(winner.player_id)?.name) }),
    room.status === "playing" && room.type === "race" && t("othersPlayOn"),
    lateMoves && t("lateMoves", { count: lateMoves }),
    room.next_room_id && t("rematchOffered"),
  ];
  return remarks.filter(Boolean).join(" ");
}

/** @type {{id: string, wasDone: boolean, list: MemberList, remarks: HTMLElement} | undefined} */
let open;

/** The players while the game goes on, and then its result. */
export async function showRoom() {
  const visit = read("visit");
  if (!visit || open) return;
  const { room } = visit;
  const [list, remarks, wasDone] = [new MemberList(), element("p", { role: "status" }), isDone(visit)];
  const shown = (open = { id: room.id, wasDone, list, remarks });
  updateRoomDialog(visit);
  const close = { text: t("close") };
  const invite = dialogButton(t("invite"), () => showLink(t("invite"), t("inviteRoomText"), inviteFragment(room)));
  const onward = [
    { text: t("rematch"), run: () => playAgain(visit) },
    { text: t("leave"), run: leaveRoom },
  ];
  const closed = wasDone
    ? showDialog(outcomeOf(visit), [list.node, remarks], [...onward, close])
    : showDialog(t("players"), [list.node, ...(room.type === "together" ? [invite] : [])], [close]);
  if (wasDone && readSave(ROOM)?.room === "race") offerReview(remarks);
  await closed;
  if (open === shown) open = undefined;
}

/** Closes it if it is about a room or a game that is past. @param {Visit | undefined} visit */
export function updateRoomDialog(visit) {
  if (!open) return;
  if (visit?.room.id !== open.id || isDone(visit) !== open.wasDone) {
    open.list.node.closest("dialog")?.close();
    open = undefined;
    return;
  }
  open.list.show(visit);
  showText(open.remarks, remarksOn(visit));
}

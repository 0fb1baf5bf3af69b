// Who is in the room and how they stand. Each member has a colour, and a letter for those who cannot tell colours apart.

/** @import { Author } from "../board.js" */
/** @import { Room, RoomMember, Save, Visit } from "../types.js" */
import { request } from "../api.js";
import { confirm, dialogButton } from "../dialog.js";
import { element, showText } from "../dom.js";
import { duration, t } from "../texts.js";
import { isAway, isInLobby } from "./visit.js";

/** As many as rooms.css has. */
const COLOURS = 8;
const LETTERS = [..."ABCDEFGHJKLMNPQRSTUVWXYZabdefghmnqrt"];

/** A letter is the name's first, unless an earlier member has that. @param {Room} room @returns {Map<string, Author>} By player. */
export function authorsOf({ members }) {
  /** @type {Map<string, Author>} */
  const authors = new Map();
  const taken = new Set();
  for (const [index, { player_id, display_name }] of members.entries()) {
    const initial = display_name?.toUpperCase().match(/\p{L}/u) ?? [];
    const letter = [...initial, ...LETTERS].find((letter) => !taken.has(letter)) ?? "*";
    taken.add(letter);
    authors.set(player_id, { name: display_name ?? t("playerNamed", { letter }), letter, colour: index % COLOURS });
  }
  return authors;
}

/** For a name within a sentence, which it must not turn around if it runs from right to left. @param {string} name */
export const isolated = (name = "") => `\u2068${name}\u2069`;

/** @param {Save} save @param {Visit} visit @returns {(Author | undefined)[]} By cell. */
export function authorsOnBoard({ attempt, authors = {}, queue, game }, { room, playerId }) {
  const members = authorsOf(room);
  const own = queue.flatMap(({ move }) => (move.type === "place" ? move.row * game.size + move.column : []));
  return attempt.values.map((value, cell) =>
    value ? members.get(own.includes(cell) ? playerId : authors[cell]) : undefined,
  );
}

/** Finishers by their place, then the others by their progress. @param {RoomMember} one @param {RoomMember} other */
function byStanding(one, other) {
  const rank = (/** @type {RoomMember} */ { status }) => ["completed", "playing", "game_over", "left"].indexOf(status);
  return rank(one) - rank(other) || (one.place ?? 0) - (other.place ?? 0) || other.filled - one.filled;
}

/** @param {RoomMember} member @param {Room} room @param {number} filled */
function standingOf({ status, place, elapsed_ms = 0 }, room, filled) {
  if (isInLobby(room)) return "";
  if (status === "left") return t("hasLeft");
  if (room.type === "together") return t("digitCount", { count: filled });
  if (place) return t("placed", { place, time: duration(elapsed_ms) });
  return status === "game_over" ? t("isOut") : `${filled}/${room.to_fill}`;
}

/** Its rows are kept from one showing to the next, so that a button keeps the focus while the counts change. */
export class MemberList {
  node = element("ul", { className: "players" });
  /** @type {Map<string, Row>} */
  #rows = new Map();
  #isBrief;

  /** @param {boolean} [isBrief] Beside the board there are no buttons, and the player's own row comes first. */
  constructor(isBrief = false) {
    this.#isBrief = isBrief;
  }

  /** @param {Visit} visit */
  show(visit) {
    const { room, playerId } = visit;
    const authors = authorsOf(room);
    const isMissed = (/** @type {RoomMember} */ member) =>
      !isInLobby(room) && (member.filled > 0 || room.members.length === 2);
    const members = room.members.filter((member) => member.status !== "left" || isMissed(member));
    if (room.type === "race") members.sort(byStanding);
    if (this.#isBrief) members.sort((one, other) => +(other.player_id === playerId) - +(one.player_id === playerId));
    const rows = members.map((member) => {
      const row = this.#rows.get(member.player_id) ?? new Row();
      row.show(member, /** @type {Author} */ (authors.get(member.player_id)), visit, this.#isBrief);
      return /** @type {const} */ ([member.player_id, row]);
    });
    this.#rows = new Map(rows);
    const nodes = rows.map(([, row]) => row.node);
    for (const node of [...this.node.children]) if (!nodes.some((kept) => kept === node)) node.remove();
    for (const [index, node] of nodes.entries())
      if (this.node.children[index] !== node) this.node.insertBefore(node, this.node.children[index] ?? null);
    this.node.ariaLabel = t("players");
  }
}

class Row {
  #letter = element("span", { className: "letter" });
  #name = element("bdi");
  #roles = element("small", { className: "roles" });
  #standing = element("span", { className: "standing" });
  #mistakes = element("span", { className: "slips", role: "img" });
  #bar = element("span", { className: "bar" });
  #remove = dialogButton("", () => this.#askAndRemove());
  #path = "";
  node = element(
    "li",
    {},
    this.#letter,
    element("span", { className: "who" }, this.#name, " ", this.#roles),
    element("span", { className: "counts" }, this.#mistakes, " ", this.#standing),
    this.#remove,
    this.#bar,
  );

  /** @param {RoomMember} member @param {Author} author @param {Visit} visit @param {boolean} isBrief */
  show(member, { name, letter, colour }, { room, playerId }, isBrief) {
    const [id, isOwn] = [member.player_id, member.player_id === playerId];
    const hasHost = !room.matched && room.status !== "ended";
    const roles = [
      isOwn && t("you"),
      !isBrief && hasHost && id === room.host_id && t("host"),
      !isOwn && isAway(member) && t("away"),
    ];
    // A member's own count goes by their moves, and misses a digit that another has erased or replaced.
    const filled = room.authors?.filter((author) => author.player_id === id).length ?? member.filled;
    Object.assign(this.node.dataset, { colour, status: member.status });
    this.node.classList.toggle("away", !isOwn && isAway(member));
    showText(this.#letter, letter);
    showText(this.#name, name);
    showText(this.#roles, roles.filter(Boolean).join(", "));
    showText(this.#standing, standingOf(member, room, filled));
    showText(this.#mistakes, `×${member.mistakes}`);
    Object.assign(this.#mistakes, { hidden: member.mistakes === 0, ariaLabel: `${t("mistakes")} ${member.mistakes}` });
    this.#bar.hidden = isInLobby(room);
    this.#bar.style.setProperty("--share", `${filled / room.to_fill}`);
    this.#path = `rooms/${room.id}/members/${id}`;
    showText(this.#remove, t("remove"));
    this.#remove.ariaLabel = t("removeName", { name });
    const isThere = member.status === "waiting" || member.status === "playing";
    this.#remove.hidden = isBrief || !hasHost || room.host_id !== playerId || isOwn || !isThere;
  }

  async #askAndRemove() {
    const title = t("removeName", { name: isolated(this.#name.textContent ?? "") });
    if (!(await confirm(title, t("removeMemberText"), t("remove")))) return;
    // The keyboard's focus would go with the button.
    const next = this.node.closest("form, section")?.querySelector("input, .primary");
    await request("DELETE", this.#path);
    if (next instanceof HTMLElement) next.focus();
  }
}

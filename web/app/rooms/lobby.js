// What stands in the board's place until the room begins.

/** @import { TextKey } from "../texts.js" */
/** @import { Visit } from "../types.js" */
import { dialogButton } from "../dialog.js";
import { linkField } from "../dialogs/link.js";
import { element, paragraph, showText } from "../dom.js";
import { variantName } from "../games.js";
import { read } from "../storage.js";
import { duration, levelName, t } from "../texts.js";
import { inviteFragment } from "./dialogs.js";
import { MemberList, authorsOf, isolated } from "./members.js";
import { playAgain, startRoom } from "./membership.js";
import { isAway } from "./visit.js";

/** Its words are those of the language in which it was made. */
export class Lobby {
  #title = element("h2", { tabIndex: -1 });
  #level = element("p", { className: "quiet" });
  #link = linkField();
  #copied = element("span", { role: "status", className: "quiet" });
  #invite = element("div", { className: "stack" });
  #list = new MemberList();
  #state = element("p", { role: "status" });
  #start = this.#mainButton("start", startRoom);
  #again = this.#mainButton("searchAgain", playAgain);

  /** @param {HTMLElement} node */
  constructor(node) {
    const ways = this.#link.choices.flatMap(({ text, run }, index) => {
      const passOn = async () => {
        showText(this.#copied, "");
        await run?.();
        if (index === 0) showText(this.#copied, t("copied"));
      };
      return run ? dialogButton(text, passOn) : [];
    });
    const row = element("div", { className: "row" }, ...ways, this.#copied);
    this.#invite.append(paragraph(t("inviteRoomText")), this.#link.node, row);
    const alert = element("p", { role: "alert" });
    const head = element("div", {}, this.#title, this.#level);
    node.replaceChildren(head, this.#invite, this.#list.node, this.#state, alert, this.#start, this.#again);
  }

  /** @param {TextKey} text @param {(visit: Visit) => unknown} work */
  #mainButton(text, work) {
    const button = dialogButton(t(text), () => {
      const visit = read("visit");
      return visit && work(visit);
    });
    return Object.assign(button, { className: "primary" });
  }

  focus() {
    this.#title.focus({ preventScroll: true });
  }

  /** @param {Visit} visit */
  show(visit) {
    const { room, playerId } = visit;
    const [isOpen, isHost] = [room.status === "waiting", room.host_id === playerId && !room.matched];
    const lacksRival = room.type === "race" && room.members.filter(({ status }) => status === "waiting").length < 2;
    const rules = [
      variantName(room),
      levelName(room),
      room.mistake_limit > 0 && t("mistakeLimit", { count: room.mistake_limit }),
      room.time_limit_ms && t("timeLimit", { time: duration(room.time_limit_ms) }),
    ];
    showText(this.#title, t(room.type === "race" ? "race" : "together"));
    showText(this.#level, rules.filter(Boolean).join(" · "));
    this.#invite.hidden = room.matched || !isOpen;
    this.#link.set(inviteFragment(room));
    this.#list.show(visit);
    this.#list.node.hidden = !isOpen;
    this.#start.hidden = !isOpen || !isHost;
    this.#start.disabled = lacksRival;
    this.#again.hidden = isOpen || !room.matched;
    const name = isolated(authorsOf(room).get(room.host_id)?.name);
    const isHostAway = room.members.some((member) => member.player_id === room.host_id && isAway(member));
    const asGuest = isHostAway ? "hostAway" : "waitForHost";
    const asMember = isHost ? (lacksRival ? "needsRival" : "startWhenReady") : asGuest;
    const [open, ended] = /** @type {TextKey[]} */ (
      room.matched ? ["searching", "nobodyCame"] : [asMember, "roomOver"]
    );
    showText(this.#state, t(isOpen ? open : ended, { name }));
  }
}

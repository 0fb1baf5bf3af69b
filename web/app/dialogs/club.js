// One club: its leaderboards, its members and its invite link.

/** @import { Choice } from "../dialog.js" */
/** @import { Club, Schemas } from "../types.js" */
import { request } from "../api.js";
import { addDays, dateName, isOpen, mondayOf, today } from "../dates.js";
import { confirm, dialogButton, panel, rewording, showDialog, unlessSlow } from "../dialog.js";
import { choice, element, labelled } from "../dom.js";
import { playDaily } from "../games.js";
import { read } from "../storage.js";
import { t } from "../texts.js";
import { levelChoice, nameOf, standings } from "./leaderboard.js";
import { showLink } from "./link.js";

/** To somebody who was removed, a club looks as if it had ended. */
const gone = rewording({ not_found: "clubGone" });

/** @param {Club} club @param {string} ownId The player's. */
export async function showClub(club, ownId) {
  const path = `clubs/${club.id}`;
  // Every member starts from the same board, whatever they played last.
  const variant = choice(
    (read("variants") ?? []).map(({ id, name }) => [id, name]),
    "classic",
  );
  let chosen = levelChoice({ variant: variant.value, difficulty: "easy" });
  const level = () => chosen.level();
  const levelField = element(
    "div",
    { className: "row" },
    labelled(t("variant"), variant),
    labelled(t("difficulty"), chosen.difficulty),
  );
  const period = periodField(() => page.load());
  const pages = {
    day: () => standings(`daily/${period.date()}/leaderboard`, { ...level(), club: club.id, limit: "100" }),
    week: () => standings(`${path}/week/${period.date()}`, { ...level(), limit: "100" }),
    members: async () => element("ul", { className: "members" }, ...(await memberRows(club, ownId))),
  };
  const names = /** @type {(keyof typeof pages)[]} */ (Object.keys(pages));
  const shown = choice(names.map((name) => [name, t(name)]));
  const page = panel(async () => {
    levelField.hidden = period.node.hidden = shown.value === "members";
    period.show(shown.value === "week");
    return [await pages[names[shown.selectedIndex]]().catch(gone)];
  });
  shown.onchange = chosen.difficulty.onchange = page.load;
  variant.onchange = () => {
    const old = chosen.difficulty;
    chosen = levelChoice({ variant: variant.value, difficulty: old.value });
    old.replaceWith(Object.assign(chosen.difficulty, { onchange: page.load }));
    return page.load();
  };
  await unlessSlow(page.load());

  /** @param {Club} current */
  const offerLink = (current) => showLink(t("invite"), t("inviteText"), `club=${current.invite_code}`);
  // Read again, since the link may have been renewed.
  const invite = dialogButton(t("invite"), async () => offerLink(await request("GET", path).catch(gone)));
  const renew = dialogButton(t("renewLink"), async () => {
    if (await confirm(t("renewLink"), t("renewText"), t("loseYes")))
      await offerLink(await request("PATCH", path, { new_invite_code: true }).catch(gone));
  });
  renew.hidden = club.owner_id !== ownId;
  const leave = dialogButton(t("leave"), async (close) => {
    const text = t(club.owner_id === ownId ? "leaveOwnText" : "leaveText");
    if (!(await confirm(t("leaveTitle"), text, t("leave")))) return;
    await request("DELETE", `${path}/members/${ownId}`).catch(gone);
    close();
  });
  const content = [
    element("div", { className: "row" }, invite, renew, leave),
    labelled(t("show"), shown),
    levelField,
    period.node,
    page.node,
  ];
  /** @type {Choice} */
  const play = { text: t("playToday"), run: (cancelled) => playDaily(today(), level(), cancelled) };
  await showDialog(club.name, content, [play, { text: t("close") }]);
}

/** Names a day or its week, between arrows that lead to others. @param {() => unknown} onTurn */
function periodField(onTurn) {
  let [date, isWeek] = [today(), false];
  /** @param {number} by */
  const neighbour = (by) => (isWeek ? addDays(mondayOf(date), 7 * by) : addDays(date, by));
  const heading = element("h3", { ariaLive: "polite" });
  const [earlier, later] = [-1, 1].map((by) => {
    const button = dialogButton(by < 0 ? "‹" : "›", () => {
      if (!isOpen(neighbour(by))) return;
      date = neighbour(by);
      void onTurn();
    });
    return Object.assign(button, { ariaLabel: t(by < 0 ? "earlier" : "later") });
  });
  return {
    node: element("div", { className: "months" }, earlier, heading, later),
    date: () => date,
    /** @param {boolean} asWeek */
    show(asWeek) {
      isWeek = asWeek;
      const days = isWeek ? [mondayOf(date), addDays(mondayOf(date), 6)] : [date];
      heading.textContent = days
        .map((day) => dateName(day, { weekday: isWeek ? undefined : "short", day: "numeric", month: "short" }))
        .join(" – ");
      [earlier.ariaDisabled, later.ariaDisabled] = [`${!isOpen(neighbour(-1))}`, `${!isOpen(neighbour(1))}`];
    },
  };
}

/** @param {Club} club @param {string} ownId @param {string} [cursor] @returns {Promise<HTMLElement[]>} */
async function memberRows(club, ownId, cursor) {
  const path = `clubs/${club.id}/members`;
  /** @type {Schemas["MemberList"]} */
  const { items, next_cursor: next } = await request(
    "GET",
    `${path}?${new URLSearchParams({ limit: "100", ...(cursor && { cursor }) })}`,
  );
  const rows = items.map((member) => {
    const [id, name] = [member.player_id, nameOf(member)];
    const roles = [id === ownId && t("you"), id === club.owner_id && t("owner")].filter(Boolean).join(", ");
    const row = element("li", { className: "entry" }, element("bdi", {}, name), element("small", {}, roles));
    const remove = dialogButton(t("remove"), async () => {
      if (!(await confirm(t("removeName", { name }), t("removeText"), t("remove")))) return;
      await request("DELETE", `${path}/${id}`);
      // The keyboard's focus would go with the row.
      row.closest("form")?.querySelector("select")?.focus();
      row.remove();
    });
    remove.ariaLabel = t("removeName", { name });
    if (club.owner_id === ownId && id !== ownId) row.append(remove);
    return row;
  });
  return next ? [...rows, ...(await memberRows(club, ownId, next))] : rows;
}

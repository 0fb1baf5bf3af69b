// The player's clubs, and the two ways into one: making it, and an invite link.

/** @import { Club, Schemas } from "../types.js" */
import { attempt } from "../actions.js";
import { request } from "../api.js";
import { cancel, dialogButton, rewording, showDialog, waitFor } from "../dialog.js";
import { element, labelled, paragraph } from "../dom.js";
import { loadVariants } from "../games.js";
import { t } from "../texts.js";
import { showClub } from "./club.js";
import { nameField } from "./name.js";

/**
 * An invite may be somebody's first visit, before the page knows the levels.
 * @returns {Promise<[Schemas["Player"], Schemas["ClubList"], unknown]>}
 */
const loadClubs = () => Promise.all([request("GET", "me"), request("GET", "clubs"), loadVariants()]);

/** Nothing waits for this dialog: the page has to go on reconnecting. @param {Club} club @param {{id: string}} player */
const open = (club, player) => void attempt(() => showClub(club, player.id));

export async function showClubs() {
  const [player, { items }] = await waitFor(t("clubs"), loadClubs());
  const buttons = items.map((club) => {
    const button = dialogButton(element("bdi", {}, club.name), (close) => {
      close();
      open(club, player);
    });
    button.append(element("small", {}, t("memberCount", { count: club.member_count })));
    return Object.assign(button, { className: "entry" });
  });
  const create = { text: t("newClub") };
  if (
    (await showDialog(t("clubs"), [paragraph(t("clubsText")), ...buttons], [create, { text: t("close") }])) !== create
  )
    return;
  const name = element("input", { maxLength: 100 });
  await showWayIn(player, t("newClub"), labelled(t("clubName"), name), t("create"), () =>
    request("POST", "clubs", { name: name.value }).catch(rewording({ invalid_request: "clubNameNeeded" })),
  );
}

/** Asks first, because the members will see the player's name. @param {string} code */
export async function followInvite(code) {
  const [player, { items }] = await waitFor(t("joinTitle"), loadClubs());
  const joined = items.find((club) => club.invite_code === code);
  if (joined) return open(joined, player);
  await showWayIn(player, t("joinTitle"), paragraph(t("joinText")), t("join"), () =>
    request("POST", "clubs/join", { invite_code: code }).catch(
      rewording({ not_found: "inviteDead", invalid_request: "inviteDead", club_full: "clubFull" }),
    ),
  );
}

/**
 * @param {Schemas["Player"]} player
 * @param {string} title
 * @param {Node} content
 * @param {string} agreement
 * @param {() => Promise<Club>} enter
 */
function showWayIn(player, title, content, agreement, enter) {
  const name = nameField(player);
  const run = async () => {
    await name.save();
    open(await enter().catch(rewording({ too_many_clubs: "tooManyClubs" })), player);
  };
  return showDialog(title, [content, name.node], [{ text: agreement, run }, cancel()]);
}

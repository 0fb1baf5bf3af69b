// Puzzles, tokens, invites, collections and lessons that come in or go out. A link carries them after its #, which no server sees.

/** @import { Schemas } from "../types.js" */
import { isInRankedCollection } from "../../sdk/src/attempts.js";
import { forgetProgress } from "../../sdk/src/collections/downloads.js";
import { attempt } from "../actions.js";
import { Forgotten, Unreachable, askEither, request, send } from "../api.js";
import { showCollection } from "../collections/dialogs.js";
import { isDate, today } from "../dates.js";
import { device, withEngine } from "../device.js";
import { Complaint, confirm, rewording, waitFor } from "../dialog.js";
import { loadVariants, playPuzzle, variantOf } from "../games.js";
import { showLearn } from "../learn/screen.js";
import { followRoomLink } from "../rooms/dialogs.js";
import { changePlayer, dropSaves, read, readSave } from "../storage.js";
import { act, actOnServer, inTurn, sendAll } from "../sync.js";
import { t } from "../texts.js";
import { followInvite } from "./clubs.js";
import { showDaily } from "./daily.js";
import { showLink } from "./link.js";

export async function showShare() {
  const game = readSave()?.game;
  // Its code would show the puzzle to a friend whose clock has not started.
  if (game?.collection && isInRankedCollection(game))
    return showLink(t("share"), t("shareCollectionText"), `collection=${game.collection}`);
  if (!game?.daily_date)
    return showLink(t("share"), t("shareText"), `puzzle=${await waitFor(t("share"), currentCode())}`);
  // By its code it would be an ordinary game, and whoever has played that gets no rank for the day.
  const daily = new URLSearchParams({ date: game.daily_date, variant: game.variant, difficulty: game.difficulty });
  return showLink(t("share"), t("shareDailyText"), `daily&${daily}`);
}

export async function currentCode() {
  const save = readSave();
  // The server shows no puzzle while its game is paused.
  if (save && !save.puzzle) await actOnServer("resume").then(() => withEngine(() => act({ type: "pause" })));
  const puzzle = readSave()?.puzzle;
  if (!puzzle) throw new Unreachable();
  return puzzle.code;
}

/** A link is tried until the server answers, and only its first try says that it waits. */
let triedLink = "";

export async function followLink() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const names = ["puzzle", "token", "club", "room", "learn", "collection"];
  const [code, token, invite, room, technique, collection] = names.map((name) => fragment.get(name));
  // A link that needs the server stays in the address until there is a connection.
  if (token || invite || room || collection || fragment.has("daily")) {
    const isRetry = triedLink === location.hash;
    triedLink = location.hash;
    await (isRetry ? loadVariants() : waitFor(t("link"), loadVariants()));
  }
  triedLink = "";
  if (location.hash) history.replaceState(null, "", location.pathname);
  if (token && token !== read("token")) await takeToken(token);
  if (code)
    await playPuzzle(
      await askEither(`puzzles/${encodeURIComponent(code)}`, (engine) => engine.puzzle({ puzzle_code: code })),
    );
  if (fragment.has("daily")) await followDailyLink(fragment);
  if (invite) await followInvite(invite);
  if (room) await followRoomLink(room);
  // Nothing waits for this dialog: the page has to go on reconnecting.
  if (collection) void attempt(() => showCollection(collection));
  if (technique !== null) showLearn(technique);
}

/** The ranked clock starts only when the player says so. @param {URLSearchParams} fragment */
function followDailyLink(fragment) {
  const [date, variant] = [fragment.get("date") ?? today(), fragment.get("variant") ?? "classic"];
  if (!isDate(date) || !variantOf(variant)?.levels.length) throw new Complaint(t("refused_invalid_puzzle"));
  return showDaily(date, { variant, difficulty: fragment.get("difficulty") ?? "easy" });
}

/** @param {string} token */
async function takeToken(token) {
  /** @type {Schemas["Player"]} */
  const linked = await send("GET", "me", undefined, { Authorization: `Bearer ${encodeURIComponent(token)}` }).catch(
    rewording({ unauthorized: "deviceLinkDead" }),
  );
  /** @type {Schemas["Player"] | undefined} */
  const own = read("token")
    ? await request("GET", "me").catch((error) => (error instanceof Forgotten ? undefined : Promise.reject(error)))
    : undefined;
  if (own?.id === linked.id) return;
  if (own && !(await confirm(t("otherDevice"), t("switchPlayer"), t("loseYes")))) return;
  await inTurn(async () => {
    // A device that was shut out keeps its boards: they may be this same player's.
    if (own) await sendAll().then(dropSaves);
    forgetProgress(device);
    changePlayer(token);
  });
}

// Where an embedded game is kept. The embeds of one app share a player, and each link has a save of its own.

import { link } from "./link.js";

/** A site that embeds a new puzzle every day must not fill its visitors' storage. */
const LINKS_KEPT = 50;
const OF_THE_APP = ["token", "isForgotten", "variants"];

/** @param {(string | number)[]} parts */
const folder = (parts) => parts.map((part) => `${encodeURIComponent(part)}/`).join("");

const { app = "default", code, collection, isDaily, date = "today", level } = link;
const ofLevel = [isDaily ? date : "any", level.variant, level.size, level.difficulty];
const game = code !== undefined ? [code] : collection !== undefined ? ["collection", collection] : ofLevel;
const appPrefix = folder(["ninefold-embed", app]);
export const linkPrefix = appPrefix + folder([game.join(" ")]);

/** @param {string} name */
export const embedKey = (name) => (OF_THE_APP.includes(name) ? appPrefix : linkPrefix) + name;

/** Drops the saves of the links that were opened longest ago. */
export function dropOldLinks() {
  try {
    /** @type {string[]} */
    const known = JSON.parse(localStorage.getItem(`${appPrefix}links`) ?? "[]");
    const links = [...new Set([linkPrefix, ...known])];
    for (const old of links.splice(LINKS_KEPT))
      for (const key of Object.keys(localStorage)) if (key.startsWith(old)) localStorage.removeItem(key);
    localStorage.setItem(`${appPrefix}links`, JSON.stringify(links));
  } catch {
    // Storage that is refused holds nothing to drop.
  }
}

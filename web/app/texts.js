// The client's own words. Hints, variant names and rules come translated from the server.

import { read } from "./storage.js";
import de from "./texts/de.js";
import en from "./texts/en.js";
import es from "./texts/es.js";

/** @typedef {keyof typeof en} TextKey */

/** @type {Record<string, typeof en>} */
export const LANGUAGES = { en, es, de };

export function language() {
  const wanted = [read("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((tag) => tag && tag in LANGUAGES) ?? "en";
}

/** @param {string | null} key @returns {key is TextKey} */
export const isText = (key) => key !== null && key in en;

/** @param {TextKey} key @param {Record<string, string | number>} [values] */
export const t = (key, values = {}) => LANGUAGES[language()][key].replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** @param {{difficulty: string}} level */
export const difficultyName = ({ difficulty }) => (isText(difficulty) ? t(difficulty) : difficulty);

/** @param {{difficulty: string, size: number}} level */
export const levelName = (level) => difficultyName(level) + (level.size === 9 ? "" : ` ${level.size}×${level.size}`);

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => `${part}`.padStart(index > 0 ? 2 : 1, "0")).join(":");
}

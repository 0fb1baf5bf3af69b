// Dates are the player's own, written as the API has them: 2026-03-01.

import { language } from "./texts.js";

const HOUR_MS = 3_600_000;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {string} date */
const hoursSince = (date) => (Date.now() - Date.parse(date)) / HOUR_MS;

export const today = () => dateAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

/** @param {string} text */
export const isDate = (text) => !Number.isNaN(Date.parse(text)) && dateAt(Date.parse(text)) === text;

/** @param {string} date @param {number} days */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * 24 * HOUR_MS);

/** Weeks begin on Monday, as a club's do. @param {string} date */
export const mondayOf = (date) => addDays(date, -((new Date(date).getUTCDay() + 6) % 7));

/** @param {string} date @param {Intl.DateTimeFormatOptions} [style] */
export const dateName = (date, style = { dateStyle: "long" }) =>
  new Date(date).toLocaleDateString(language(), { ...style, timeZone: "UTC" });

/** A daily puzzle closes 365 days after its date has ended in UTC. @param {string} date */
export const isOpen = (date) => date <= today() && hoursSince(date) < 366 * 24;

/** It is ranked until its date has ended in UTC−12. @param {string} date */
export const isLate = (date) => hoursSince(date) >= 24 + 12;

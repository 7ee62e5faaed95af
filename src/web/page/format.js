// Numbers, durations and dates, in the page's language.

import { locale } from "./words.js";

/** @type {(value: number) => string} */
export const number = (value) => value.toLocaleString(locale, { maximumFractionDigits: 2 });

/** "7h05". @type {(minutes: number) => string} */
export function duration(minutes) {
  const whole = Math.abs(minutes);
  return `${minutes < 0 ? "−" : ""}${number(Math.floor(whole / 60))}h${String(whole % 60).padStart(2, "0")}`;
}

/** @type {(iso: string, options: Intl.DateTimeFormatOptions) => string} */
const calendar = (iso, options) => new Date(iso).toLocaleDateString(locale, { timeZone: "UTC", ...options });

/** @type {(iso: string) => string} */
export const date = (iso) => calendar(iso, { day: "numeric", month: "short", year: "numeric" });

/** @type {(iso: string) => string} */
export const shortDate = (iso) => calendar(iso, { day: "numeric", month: "short" });

/** @type {(iso: string) => string} */
export const weekday = (iso) => calendar(iso, { weekday: "short", day: "2-digit" });

/** @type {(month: string) => string} */
export const monthName = (month) => calendar(`${month}-01`, { month: "short", year: "numeric" });

/** @type {(instant: string) => string} */
export const moment = (instant) => new Date(instant).toLocaleString(locale, { dateStyle: "short", timeStyle: "short" });

/** @type {(month: string) => { data_inicio: string, data_fim: string }} */
export function daysOf(month) {
  const last = new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0));
  return { data_inicio: `${month}-01`, data_fim: `${month}-${last.getUTCDate()}` };
}

/** Those with data, the last first. @type {(contents: Contents) => string[]} */
export function months({ period, today }) {
  const all = [];
  const first = (period?.start ?? today).slice(0, 7);
  const day = new Date(`${(period?.end ?? today).slice(0, 7)}-01`);
  for (; day.toISOString() >= first; day.setUTCMonth(day.getUTCMonth() - 1)) all.push(day.toISOString().slice(0, 7));
  return all;
}

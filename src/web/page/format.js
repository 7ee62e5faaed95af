// Numbers, durations and dates, in the page's language.

import { language, locale } from "./words.js";

/** @type {(value: number) => string} */
export const number = (value) => value.toLocaleString(locale, { maximumFractionDigits: 2 });

/** "7h05". @type {(minutes: number) => string} */
export function duration(minutes) {
  const whole = Math.abs(minutes);
  return `${minutes < 0 ? "−" : ""}${number(Math.floor(whole / 60))}h${String(whole % 60).padStart(2, "0")}`;
}

/** @type {(iso: string, options: Intl.DateTimeFormatOptions) => string} */
const calendar = (iso, options) => new Date(iso).toLocaleDateString(locale, { timeZone: "UTC", ...options });

/** In English, numbers alone would be read in two orders. @type {Intl.DateTimeFormatOptions} */
const DAY = language === "pt" ? { day: "2-digit", month: "2-digit" } : { day: "numeric", month: "short" };

/** @type {(iso: string) => string} */
export const date = (iso) => calendar(iso, { ...DAY, year: "numeric" });

/** @type {(iso: string) => string} */
export const shortDate = (iso) => calendar(iso, DAY);

/** @type {(iso: string) => string} */
export const weekday = (iso) => calendar(iso, { weekday: "short", day: "2-digit" });

/** @type {(month: string) => string} */
export const monthName = (month) =>
  calendar(`${month}-01`, { month: language === "pt" ? "long" : "short", year: "numeric" });

/** @type {(instant: string) => string} */
export const moment = (instant) => new Date(instant).toLocaleString(locale, { dateStyle: "short", timeStyle: "short" });

/** @type {(first: string, last: string) => string} */
export const span = (first, last) => (first === last ? date(first) : `${date(first)} – ${date(last)}`);

/** A figure whose name tells its unit. @type {(name: string, value: number) => string} */
export const figure = (name, value) => (name.endsWith("minutos") ? duration : number)(value);

/** @type {(month: string) => string} */
export const lastDayOf = (month) =>
  `${month}-${new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0)).getUTCDate()}`;

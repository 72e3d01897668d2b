// The page's words, which are in the kiosk's string tables.
import { query } from "./core.js";

/** @type {Words} */
let words;
export let language = "en";

/** @param {string} wanted a code such as zh-TW; the core takes the nearest that it has */
export function useLanguage(wanted) {
    words = query("words", wanted);
    language = words.language;
    document.documentElement.lang = language;
    document.documentElement.dir = words.right_to_left ? "rtl" : "ltr";
}

export function pageLanguages() {
    return words.languages;
}

/**
 * @param {string} key in [page], unless it has a dot
 * @param {string | number} insert for the "{}"
 */
export function say(key, insert = "") {
    const text = words.strings[key.includes(".") ? key : `page.${key}`] || key;
    return text.replace("{}", () => typeof insert === "number" ? number(insert) : insert);
}

/** @param {number} value */
export function number(value) {
    return value.toLocaleString(language);
}

/**
 * @param {Intl.DateTimeFormatOptions} parts
 * @returns {(date: string) => string} for dates like 2027-01-04
 */
export function dateWriter(parts) {
    const format = new Intl.DateTimeFormat(language, { ...parts, timeZone: "UTC" });
    return date => format.format(new Date(date));
}

// Opening hours as a week and a year, from the days that the core has worked out.
import { element, styled } from "../dom.js";
import { dateWriter, say } from "../words.js";

const DAY = 24 * 60;

/** @param {number} minutes */
function clock(minutes) {
    return Math.floor(minutes / 60) + (minutes % 60 ? `:${String(minutes % 60).padStart(2, "0")}` : "");
}

/** @param {Day} day */
function hoursOf(day) {
    return day.open.map(span => span.map(clock).join("–")).join(", ") || say("hours.closed");
}

/** @param {Day} day */
function minutesOf(day) {
    return day.open.reduce((sum, [from, to]) => sum + to - from, 0);
}

/** @param {Day[]} days */
function week(days) {
    const name = dateWriter({ weekday: "short", month: "short", day: "numeric" });
    return element("table", { class: "week" }, days.map(day => element("tr", {},
        element("th", { scope: "row" }, name(day.date)),
        element("td", { class: "track" }, element("div", {}, day.open.map(([from, to]) =>
            styled(element("i"), { from: from / DAY, to: to / DAY })))),
        element("td", {}, hoursOf(day)))));
}

/**
 * A column a week. A click shows the kiosk on that day, as the date beside the kiosk does by keyboard.
 * @param {import("../session.js").Session} session
 */
function year(session) {
    const days = session.form.year;
    const longest = Math.max(...days.map(minutesOf));
    const weekdaysInUse = new Set(days.flatMap((day, index) => day.open.length > 0 ? [index % 7] : []));
    const date = dateWriter({ dateStyle: "full" });
    // Some languages do not shorten the months, and twelve long names do not fit in a row.
    const isLong = dateWriter({ month: "short" })("2027-09-01").length > 5;
    const month = dateWriter({ month: isLong ? "numeric" : "short" });
    const isHoliday = (/** @type {Day} */ day, /** @type {number} */ index) =>
        day.open.length === 0 && weekdaysInUse.has(index % 7);
    const holidays = days.filter(isHoliday);
    const cells = days.map((day, index) => element("i", {
        class: isHoliday(day, index) ? "holiday" : minutesOf(day) > 0.7 * longest ? "long" : day.open.length > 0 && "short",
        title: `${date(day.date)}: ${hoursOf(day)}`,
        onclick: () => session.useTime(`${day.date}T11:00`),
    }));
    const months = days.flatMap((day, index) => day.date.endsWith("-01") && index < days.length - 21
        ? [styled(element("span", {}, month(day.date)), { from: Math.floor(index / 7) * 7 / days.length })] : []);
    const closed = holidays.length > 0 && holidays.length <= 20
        ? `${say("hours.closed")}: ${holidays.map(day => day.date).map(dateWriter({ dateStyle: "medium" })).join("; ")}` : "";
    return element("figure", {}, element("div", { class: "months", "aria-hidden": "true" }, months),
        element("div", { class: "year", "aria-hidden": "true" }, cells),
        element("figcaption", { class: "hint" }, say("open_days", days.slice(0, 365).filter(day => day.open.length > 0).length),
            " ", closed));
}

/** @param {import("../session.js").Session} session */
export function hoursView(session) {
    return [week(session.form.year.slice(0, 7)), year(session)];
}

// The status.json that a kiosk leaves on its fleet's share.
import { language, say } from "../words.js";

/**
 * @typedef {object} Status
 * @property {string} name
 * @property {string[]} ids
 * @property {string[]} facts its group, its version and what it shows
 * @property {string[]} problems
 * @property {number} time when it was written, in milliseconds since 1970
 * @property {number} every the milliseconds between its reports
 */

/** A kiosk may miss this many rounds, and be this late, before it counts as silent. */
const MISSED_ROUNDS = 3;
const LATE = 5 * 60e3;

/** @type {Record<string, string>} */
const SCREENS = { attract: "now_attract", play: "now_play", closed: "hours.closed",
    staff: "staff.menu", calibrate: "staff.calibrate" };

/** @type {(value: unknown) => string} */
const text = value => typeof value === "string" ? value : "";
/** @type {(value: unknown) => any[]} */
const list = value => Array.isArray(value) ? value.filter(Boolean) : [];

/**
 * A later version's problem may have no string here.
 * @param {{key: unknown, detail: unknown, text: unknown}} problem
 */
function describe(problem) {
    const key = text(problem.key);
    return say(key) === key ? text(problem.text) : say(key, text(problem.detail));
}

/**
 * Throws if it is no JSON, as while it is being written.
 * @param {Uint8Array} bytes
 * @param {number} modified the file's own time, for a kiosk whose clock is not set
 * @returns {Status}
 */
export function readStatus(bytes, modified) {
    const json = JSON.parse(new TextDecoder().decode(bytes));
    const screen = Object.entries(SCREENS).find(([name]) => name === json.screen);
    const lines = [...list(json.refused), ...list(json.faults)].map(text).filter(line => !line.includes(": warning: "));
    return {
        name: text(json.name),
        ids: [json.id, ...list(json.replaced)].map(text).filter(Boolean),
        facts: [text(json.group), text(json.version), screen ? say(screen[1]) : "",
            json.waiting ? say("fleet.waiting") : ""].filter(Boolean),
        problems: [...list(json.problems).map(describe), ...lines, json.clock_trusted ? "" : say("staff.clock_unset")],
        time: (json.clock_trusted && Date.parse(text(json.time))) || modified,
        every: Number(json.every) * 1000 || 0,
    };
}

/** @param {Status} status */
export function reportTime(status) {
    return status.time ? new Date(status.time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }) : "";
}

/** @param {Status} status */
export function isSilent(status) {
    return status.time > 0 && Date.now() - status.time > MISSED_ROUNDS * status.every + LATE;
}

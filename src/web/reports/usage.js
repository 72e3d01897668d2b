// A kiosk's usage.csv, as Save writes it or as a spreadsheet saves it again, and the merged one.
import { query } from "../core.js";
import { Refusal } from "../picking.js";
import { say } from "../words.js";

export const MEASURES = /** @type {const} */ (["visits", "minutes", "games", "wins", "rewards"]);
const COLUMNS = ["kiosk", "date", "game", ...MEASURES];
const UNSURE = " (clock not set)";

/**
 * @typedef {typeof MEASURES[number]} Measure
 * @typedef {Record<Measure, number>} Counts
 * @typedef {Counts & {kiosk: string, date: string, unsure: boolean, game: string}} Row
 */

/**
 * @param {string} text
 * @param {string} separator
 */
function splitTable(text, separator) {
    const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\\r\\n]*))(${separator}|\\r\\n?|\\n|$)`, "y");
    /** @type {string[][]} */
    const rows = [[]];
    for (let match; (match = cell.exec(text));) {
        rows[rows.length - 1].push((match[1] === undefined ? match[2] : match[1].replace(/""/g, '"')).trim());
        if (!match[3])
            break;
        if (match[3] !== separator)
            rows.push([]);
    }
    return rows;
}

/**
 * Spreadsheets write dates in the laptop's order. The file's own dates must settle which that is.
 * @param {string[]} cells
 * @returns {(cell: string) => string | null} gives a date like 2027-01-04
 */
function dateReader(cells) {
    /** @type {(order: number[]) => (cell: string) => string | null} */
    const inOrder = order => cell => {
        const parts = cell.split(/[-/.]\s*/).filter(Boolean);
        const [year, month, day] = (parts[0] || "").length === 4 ? parts : order.map(place => parts[place]);
        const date = `${String(year).padStart(4, "20")}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
        const time = parts.length === 3 && /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN;
        return !isNaN(time) && new Date(time).toISOString().startsWith(date) ? date : null;
    };
    const readers = [inOrder([2, 1, 0]), inOrder([2, 0, 1])];
    const distinct = Array.from(new Set(cells));
    const [dayFirst, monthFirst] = readers.map(read => distinct.map(read));
    const lead = dayFirst.filter(Boolean).length - monthFirst.filter(Boolean).length;
    const unclear = distinct.find((cell, index) => dayFirst[index] !== monthFirst[index] && !cell.includes("."));
    if (lead === 0 && unclear)
        throw new Refusal(say("unclear_date", unclear));
    const dates = new Map(distinct.map((cell, index) => [cell, (lead < 0 ? monthFirst : dayFirst)[index]]));
    return cell => dates.get(cell) || null;
}

/**
 * Throws a Refusal that names the cause, since a total without some rows would be wrong.
 * @param {Uint8Array} bytes
 * @returns {Row[]}
 */
export function readUsage(bytes) {
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    const text = new TextDecoder(encoding).decode(bytes);
    const header = /^"?kiosk"?\s*([,;\t])/im.exec(text);
    const table = header ? splitTable(text, header[1]) : [];
    const top = table.findIndex(cells => COLUMNS.every(name => cells.some(cell => cell.toLowerCase() === name)));
    if (top < 0)
        throw new Refusal(say("no_columns", COLUMNS.join(", ")));
    const places = COLUMNS.map(name => table[top].findIndex(cell => cell.toLowerCase() === name));
    const lines = table.map((cells, index) => ({ index, cells: places.map(place => cells[place] || "") }))
        .filter(line => line.index > top && line.cells.some(Boolean));
    const readDate = dateReader(lines.map(line => line.cells[1].replace(UNSURE, "")));
    return lines.map(({ index, cells: [kiosk, written, game, ...counts] }) => {
        const date = readDate(written.replace(UNSURE, ""));
        const wrong = date ? counts.findIndex(count => !/^\d{1,15}$/.test(count)) : -1;
        if (!date || wrong >= 0)
            throw new Refusal(`${say("staff.line", String(index + 1))}: ` +
                say("bad_cell", date ? `${MEASURES[wrong]} "${counts[wrong]}"` : `date "${written}"`));
        const [visits, minutes, games, wins, rewards] = counts.map(Number);
        // Save puts an apostrophe before what a spreadsheet would take for a formula.
        return { kiosk: kiosk.replace(/(^|[;,])'(?=\s*[=+\-@＝＋－＠])/g, "$1"), date, unsure: written.includes(UNSURE),
            game, visits, minutes, games, wins, rewards };
    });
}

/** @param {Row[]} rows */
export function writeUsage(rows) {
    const texts = new Set(rows.flatMap(row => [row.kiosk, row.game]));
    const cells = new Map(Array.from(texts, text => [text, query("quote_cell", text)]));
    const lines = rows.map(row => [cells.get(row.kiosk), row.date + (row.unsure ? UNSURE : ""),
        /^\w+$/.test(row.game) ? row.game : cells.get(row.game), ...MEASURES.map(measure => row[measure])]);
    return new Blob(["\ufeff", ...[COLUMNS, ...lines].map(line => `${line.join()}\r\n`)], { type: "text/csv" });
}

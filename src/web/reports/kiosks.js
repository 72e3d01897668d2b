// From the folders of a stick or a share to one entry a kiosk, in which no day counts twice.
import { mirror, nameOf, parentOf, query } from "../core.js";
import { Refusal } from "../picking.js";
import { dateWriter, language, say } from "../words.js";
import { isSilent, readStatus, reportTime } from "./status.js";
import { MEASURES, readUsage } from "./usage.js";

/**
 * @typedef {import("./usage.js").Row} Row
 * @typedef {import("./status.js").Status} Status
 * @typedef {Backup & {folder: string, rows: Row[], trouble: string, picture: string, status?: Status}} Saved one folder
 * @typedef {{name: string, rows: Row[], problems: string[], facts: string[], picture: string, last: string}} Kiosk
 */

const LARGEST_FILE = 16 << 20;
const QUIET_DAYS = 7;

/** @type {(file: import("../picking.js").Picked) => boolean} */
const isStatus = file => nameOf(file.path) === "status.json" && file.size <= LARGEST_FILE;

/**
 * @param {import("../picking.js").Picked} table or the status of a folder that has none
 * @param {import("../picking.js").Picked[]} beside the other files of its folder
 * @returns {Promise<Saved[]>} one for each kiosk that the table has, as a merged one has many
 */
async function readSaved(table, beside) {
    /** @type {Files} */
    const files = new Map();
    for (const file of beside)
        if (/^(records\.backup|kiosk\.ini|screen\.png)$/i.test(nameOf(file.path)) && file.size <= LARGEST_FILE)
            files.set(nameOf(file.path).toLowerCase(), await file.read());
    /** @type {Row[]} */
    let rows = [];
    let trouble = "";
    /** @type {(file: {path: string}, error: unknown) => undefined} */
    const note = (file, error) => {
        trouble = `${file.path}: ${error instanceof Refusal ? error.message : say("unreadable", String(error))}`;
        return undefined;
    };
    try {
        if (table.size > LARGEST_FILE)
            throw new Refusal(say("large_table"));
        rows = isStatus(table) ? [] : readUsage(await table.read());
    } catch (error) {
        note(table, error);
    }
    const report = beside.find(isStatus);
    const status = report && await report.read().then(bytes => readStatus(bytes, report.modified || 0))
        .catch(error => note(report, error));
    mirror("/saved", files);
    /** @type {Backup} */
    const backup = status ? { name: status.name, ids: status.ids, faults: [] }
        : query("describe_saved", "/saved", language);
    const screen = files.get("screen.png");
    const saved = { ...backup, folder: nameOf(parentOf(table.path)) || table.path, rows, trouble, status,
        picture: screen ? URL.createObjectURL(new Blob([screen], { type: "image/png" })) : "" };
    const names = Array.from(new Set(rows.map(row => row.kiosk)));
    return names.length <= 1 ? [{ ...saved, name: backup.name || names[0] || saved.folder }]
        : names.map(name => ({ ...saved, ids: [], faults: [], status: undefined, name,
            rows: rows.filter(row => row.kiosk === name) }));
}

/** @param {import("../picking.js").Picked[]} picked */
export async function readAllSaved(picked) {
    /** @type {Map<string, import("../picking.js").Picked[]>} */
    const folders = new Map();
    for (const file of picked.filter(one => !/(^|\/)[.$]/.test(one.path))) {
        const files = folders.get(parentOf(file.path)) || [];
        folders.set(parentOf(file.path), files);
        files.push(file);
    }
    const tables = Array.from(folders.values()).flatMap(files => {
        const own = files.filter(file => /^usage.*\.csv$/i.test(nameOf(file.path)));
        return own.length > 0 ? own : files.filter(isStatus);
    });
    if (tables.length === 0)
        throw new Refusal(say("no_usage"));
    const lists = await Promise.all(tables.map(table =>
        readSaved(table, folders.get(parentOf(table.path)) || [])));
    return lists.flat();
}

/** @param {Row[]} rows */
function lastDay(rows) {
    return rows.reduce((last, row) => !row.unsure && row.date > last ? row.date : last, "");
}

/**
 * A day's counts only grow, so of several Saves the one with the most is the latest.
 * @param {Saved[]} saves
 */
function mergeDays(saves) {
    /** @type {(rows: Row[]) => number} */
    const weight = rows => rows.reduce((sum, row) => MEASURES.reduce((all, measure) => all + row[measure], sum), 0);
    /** @type {Map<string, Row[]>} */
    const days = new Map();
    for (const { rows } of saves) {
        /** @type {Map<string, Row[]>} */
        const own = new Map();
        for (const row of rows)
            own.set(row.date + row.unsure, [...own.get(row.date + row.unsure) || [], row]);
        for (const [day, found] of own)
            if (weight(found) >= weight(days.get(day) || []))
                days.set(day, found);
    }
    return Array.from(days.keys()).sort().flatMap(day => days.get(day) || []);
}

/**
 * Two kiosks may have one name, and one may be renamed or replaced, so ids decide where there are any.
 * @param {Saved[]} saves
 */
function groupByKiosk(saves) {
    /** @type {Saved[][]} */
    let groups = [];
    for (const saved of saves.filter(one => one.ids.length > 0)) {
        const same = groups.filter(group => group.some(other => other.ids.some(id => saved.ids.includes(id))));
        groups = [...groups.filter(group => !same.includes(group)), [...same.flat(), saved]];
    }
    for (const saved of saves.filter(one => one.ids.length === 0)) {
        const same = groups.find(group => group.some(other => other.name === saved.name));
        if (same)
            same.push(saved);
        else
            groups.push([saved]);
    }
    /** @type {(saved: Saved) => number} */
    const reported = saved => saved.status ? saved.status.time : -1;
    return groups.map(group => group.sort((a, b) => reported(b) - reported(a) || lastDay(b.rows).localeCompare(lastDay(a.rows))));
}

/**
 * @param {Saved[]} saves
 * @returns {Kiosk[]} those with problems first
 */
export function listKiosks(saves) {
    const groups = groupByKiosk(saves);
    const newest = lastDay(saves.flatMap(saved => saved.rows));
    const date = dateWriter({ dateStyle: "medium" });
    const names = new Set();
    return groups.map(group => {
        const [latest] = group;
        const { status } = latest;
        const hasNamesake = groups.some(other => other !== group && other[0].name === latest.name);
        let name = !hasNamesake || latest.folder === latest.name ? latest.name
            : status ? latest.folder : `${latest.name} (${latest.folder})`;
        for (let number = 2; names.has(name); number++)
            name = `${latest.name} (${number})`;
        names.add(name);
        const rows = mergeDays(group).map(row => ({ ...row, kiosk: name }));
        const last = lastDay(rows);
        const unsure = new Set(rows.filter(row => row.unsure).map(row => row.date)).size;
        const problems = [
            status && isSilent(status) ? say("silent", reportTime(status)) : "",
            ...status ? status.problems : [],
            ...group.map(saved => saved.trouble),
            rows.length === 0 && !latest.trouble && !status ? say("no_use") : "",
            Date.parse(newest) - Date.parse(last) >= QUIET_DAYS * 864e5 ? say("quiet", date(last)) : "",
            unsure > 0 ? say("unsure_days", unsure) : "",
            ...latest.faults.filter(fault => !fault.warning).map(fault => fault.text),
        ];
        const facts = status ? [...status.facts, reportTime(status)].filter(Boolean) : [];
        return { name, rows, last, facts, picture: latest.picture, problems: Array.from(new Set(problems.filter(Boolean))) };
    }).sort((a, b) => Number(b.problems.length > 0) - Number(a.problems.length > 0) ||
        a.name.localeCompare(b.name, language, { numeric: true }));
}

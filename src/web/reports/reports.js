// The tab Reports: totals, charts and a row for each kiosk.
import { button, element, fill, select } from "../dom.js";
import { download, picker } from "../picking.js";
import { dateWriter, number, say } from "../words.js";
import { bars, columns } from "./charts.js";
import { listKiosks, readAllSaved } from "./kiosks.js";
import { MEASURES, writeUsage } from "./usage.js";

/** @typedef {import("./usage.js").Row} Row */

/** The charts over time end on the last day, and reach back this far. */
const MOST_DAYS = 366;
const MOST_MONTHS = 36;
const MOST_MARKS = 4;

/**
 * @param {Row[]} rows
 * @param {import("./usage.js").Measure} measure
 * @param {(row: Row) => string} keyOf
 */
function sums(rows, measure, keyOf) {
    /** @type {Map<string, number>} */
    const found = new Map();
    for (const row of rows)
        found.set(keyOf(row), (found.get(keyOf(row)) || 0) + row[measure]);
    return found;
}

/** @type {(rows: Row[], measure: import("./usage.js").Measure) => number} */
const total = (rows, measure) => rows.reduce((sum, row) => sum + row[measure], 0);

/**
 * A point for each day or month, those with nothing too.
 * @param {Map<string, number>} values by dates like 2027-01-04, or months like 2027-01
 * @param {boolean} byMonth
 * @returns {import("./charts.js").Point[]}
 */
function overTime(values, byMonth) {
    const known = Array.from(values.keys()).sort();
    const keys = [];
    for (const at = new Date(known[known.length - 1]); known.length > 0 && keys.length < (byMonth ? MOST_MONTHS : MOST_DAYS);) {
        keys.unshift(at.toISOString().slice(0, byMonth ? 7 : 10));
        if (keys[0] <= known[0])
            break;
        at.setUTCMonth(at.getUTCMonth() - Number(byMonth), at.getUTCDate() - Number(!byMonth));
    }
    const word = dateWriter(byMonth ? { year: "numeric", month: "long" } : { dateStyle: "full" });
    const mark = dateWriter(byMonth ? { year: "numeric", month: "short" } : { month: "short", day: "numeric" });
    const every = Math.ceil(keys.length / MOST_MARKS);
    return keys.map((key, index) => ({ word: word(key), value: values.get(key) || 0, mark: index % every ? "" : mark(key) }));
}

export class Reports {
    constructor() {
        this.section = element("section", { class: "reports" });
        /** @type {import("./kiosks.js").Saved[]} */
        this.saves = [];
        /** @type {import("./usage.js").Measure} */
        this.measure = "visits";
        /** A kiosk's name, and the start of a date. Each is "" for all. */
        this.kiosk = "";
        this.period = "";
        this.render();
    }

    /**
     * Each stick adds to those before it.
     * @param {import("../picking.js").Picked[]} picked
     */
    async add(picked) {
        this.saves.push(...await readAllSaved(picked));
        this.show({ kiosk: "", period: "" });
    }

    /** @param {Partial<Reports>} choice */
    show(choice) {
        Object.assign(this, choice);
        this.render();
    }

    /** @param {import("./kiosks.js").Kiosk[]} kiosks */
    filters(kiosks) {
        const months = Array.from(new Set(kiosks.flatMap(kiosk => kiosk.rows).filter(row => !row.unsure)
            .map(row => row.date.slice(0, 7)))).sort().reverse();
        const month = dateWriter({ year: "numeric", month: "long" });
        const periods = [{ value: "", word: say("all_time") },
            ...Array.from(new Set(months.map(one => one.slice(0, 4))), year => ({ value: year, word: year })),
            ...months.map(value => ({ value, word: month(value) }))];
        const names = [{ value: "", word: say("all_kiosks") }, ...kiosks.map(({ name }) => ({ value: name, word: name }))];
        return [
            select(names, this.kiosk, kiosk => this.show({ kiosk }), { "aria-label": say("kiosk"), "data-key": "kiosk" }),
            select(periods, this.period, period => this.show({ period }), { "aria-label": say("period"), "data-key": "period" }),
        ];
    }

    /** @param {Row[]} rows */
    charts(rows) {
        const { measure } = this;
        const dated = rows.filter(row => !row.unsure);
        /** @type {(keyOf: (row: Row) => string) => import("./charts.js").Point[]} */
        const ranked = keyOf => Array.from(sums(rows, measure, keyOf), ([word, value]) => ({ word, value }))
            .sort((a, b) => b.value - a.value);
        /** @param {string} game */
        const title = game => say(`${game}.title`) === `${game}.title` ? game : say(`${game}.title`);
        const word = say(measure);
        return element("div", { class: "charts" },
            columns("day", say("by_day", word), overTime(sums(dated, measure, row => row.date), false)),
            columns("month", say("by_month", word), overTime(sums(dated, measure, row => row.date.slice(0, 7)), true)),
            bars("game", say("by_game", word), ranked(row => row.game).map(point => ({ ...point, word: title(point.word) }))),
            bars("kiosk", say("by_kiosk", word), ranked(row => row.kiosk)));
    }

    /**
     * @param {import("./kiosks.js").Kiosk[]} kiosks
     * @param {(row: Row) => boolean} inPeriod
     */
    table(kiosks, inPeriod) {
        const date = dateWriter({ dateStyle: "medium" });
        return element("div", { class: "card scrolls", tabindex: 0, role: "group", "aria-label": say("all_kiosks") },
            element("table", { class: "kiosks" },
                element("tr", {}, ["kiosk", "health", "last_visit", ...MEASURES]
                    .map(key => element("th", { scope: "col" }, say(key)))),
                kiosks.map(({ name, rows, problems, facts, picture, last }) => element("tr", {},
                    element("th", { scope: "row" }, element("div", {},
                        picture ? element("img", { src: picture, alt: "" }) : element("i", { class: "icon-screen" }),
                        element("bdi", {}, name))),
                    element("td", {}, problems.length === 0 ? element("span", { class: "well" }, say("well"))
                        : element("ul", { class: "faults" }, problems.map(problem => element("li", {}, problem))),
                    facts.length > 0 && element("p", { class: "facts" }, facts.map(fact => element("bdi", {}, fact)))),
                    element("td", {}, last && date(last)),
                    MEASURES.map(measure => element("td", {}, number(total(rows.filter(inPeriod), measure))))))));
    }

    render() {
        /** @type {import("../picking.js").Receiver} */
        const add = picked => this.add(picked);
        const openers = [picker("stick", say("open_folder"), { webkitdirectory: true }, add),
            picker("tables", say("open_tables"), { multiple: true, accept: ".csv,.zip" }, add)];
        if (this.saves.length === 0) {
            fill(this.section, element("div", { class: "card welcome" }, element("h2", {}, say("reports_title")),
                element("p", {}, say("reports_help")), element("p", {}, say("reports_fleet")),
                element("div", { class: "drop" }, element("p", {}, say("drop_stick")),
                    element("div", { class: "row" }, openers))));
            return;
        }
        const kiosks = listKiosks(this.saves);
        const chosen = kiosks.filter(kiosk => !this.kiosk || kiosk.name === this.kiosk);
        /** @param {Row} row */
        const inPeriod = row => !this.period || (!row.unsure && row.date.startsWith(this.period));
        const rows = chosen.flatMap(kiosk => kiosk.rows).filter(inPeriod);
        fill(this.section,
            element("div", { class: "row" }, this.filters(kiosks), openers,
                button(say("forget"), () => this.show({ saves: [] }), { class: "chip", "data-key": "forget" }),
                button(say("save_table"), () => download(writeUsage(rows), "usage-merged.csv"),
                    { class: "key", "data-key": "merged" })),
            element("div", { class: "totals" }, MEASURES.map(measure => element("button", {
                type: "button", class: "card", "data-key": `total.${measure}`, "aria-pressed": String(measure === this.measure),
                onclick: () => this.show({ measure }),
            }, element("data", { value: total(rows, measure) }, number(total(rows, measure))), say(measure)))),
            this.table(chosen, inPeriod), this.charts(rows));
    }
}

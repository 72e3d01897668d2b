// The kiosk's folder that is open: its files as they came, and the changes that lie over them.
import { core, editFile, mirror, nameOf, parentOf, query } from "./core.js";
import { prepare } from "./media.js";
import { Refusal } from "./picking.js";
import { language, say } from "./words.js";

const ROOT = "/kiosk";
export const EXAMPLES = ["default", "waiting-room", "shop", "museum", "table"];

/** As for a Load. */
const MOST_BYTES = 512 << 20;
const MOST_FILES = 10000;

/** Notepad adds the ".txt". */
const SETTINGS_FILE = /^kiosk\.ini(\.txt)?$/i;

/** @typedef {(files: Files) => unknown} Step */

export class Folder {
    /**
     * @param {string} name
     * @param {Files} files
     * @param {boolean} isExample
     */
    constructor(name, files, isExample) {
        this.name = name;
        this.isExample = isExample;
        this.original = files;
        this.files = files;
        this.settingsFile = Array.from(files.keys()).find(path => SETTINGS_FILE.test(path)) || "kiosk.ini";
        /**
         * The steps of each changed setting, in order.
         * @type {Map<string, Map<string, Step>>}
         */
        this.changes = new Map();
    }

    get settingsPath() {
        return `${ROOT}/${this.settingsFile}`;
    }

    /**
     * @param {string} setting whose Undo takes the step back
     * @param {Step} step
     * @param {string} key a later step with the same key takes its place
     */
    change(setting, step, key = crypto.getRandomValues(new Uint32Array(2)).join()) {
        const steps = this.changes.get(setting) || new Map();
        steps.delete(key);
        this.changes.set(setting, steps.set(key, step));
        // To take all steps again would be too slow for a deck of hundreds.
        this.files = new Map(this.files);
        step(this.files);
    }

    /**
     * @param {string} setting
     * @param {string} value as typed
     */
    set(setting, value) {
        this.change(setting, files => editFile(files, this.settingsFile, "edit_setting", setting, value), "value");
    }

    /** @param {string} setting */
    undo(setting) {
        this.changes.delete(setting);
        this.replay();
    }

    replay() {
        this.files = new Map(this.original);
        for (const steps of this.changes.values())
            steps.forEach(step => step(this.files));
    }

    /** @param {string} name */
    markSaved(name) {
        this.name = name;
        this.original = this.files;
        this.isExample = false;
        this.changes.clear();
    }

    /**
     * A path that Windows accepts, and that nothing has or had.
     * @param {string} parent
     * @param {string} name
     */
    freePath(parent, name) {
        const plain = plainName(name) || "file";
        const taken = [...this.original.keys(), ...this.files.keys()].map(path => `${path.toLowerCase()}/`);
        for (let number = 1; ; number++) {
            const path = (parent && `${parent}/`) + (number > 1 ? plain.replace(/(\.[^.]*)?$/, ` ${number}$1`) : plain);
            if (!taken.some(other => other.startsWith(`${path.toLowerCase()}/`)))
                return path;
        }
    }

    /**
     * Reads the files and adds them, under names that are free.
     * @param {string} setting
     * @param {string} parent
     * @param {import("./picking.js").Picked[]} picked
     * @param {boolean} replacing what was added for this setting before
     * @returns {Promise<string[]>} their paths
     */
    async add(setting, parent, picked, replacing = false) {
        checkSize([...picked, ...Array.from(this.files.values(), bytes => ({ size: bytes.length }))]);
        const contents = await Promise.all(picked.map(file => file.read()));
        if (replacing)
            this.undo(setting);
        return contents.map((bytes, index) => {
            const path = this.freePath(parent, nameOf(picked[index].path));
            this.change(setting, files => files.set(path, bytes));
            return path;
        });
    }

    show() {
        mirror(ROOT, this.files);
    }

    /**
     * Shows the files to the core, and asks what it makes of them.
     * @param {Size} size
     * @param {string} time local; empty for now
     * @param {number} present in milliseconds since 1970
     * @returns {Promise<Form>}
     */
    async describe(size, time, present) {
        for (;;) {
            const files = this.files;
            this.show();
            /** @type {{files: string[], music: string | null}} */
            const named = query("list_named", this.settingsPath);
            /** @param {string[]} paths */
            const contents = paths => paths.flatMap(path => files.get(path) || []);
            const waited = await Promise.all([prepare(contents(named.files.filter(path => path !== named.music)), false),
                prepare(contents(named.music ? [named.music] : []), true)]);
            if (files === this.files && !waited.includes(true))
                return query("describe", this.settingsPath, language, size.width, size.height, time, present);
        }
    }
}

/**
 * As Windows takes it for a file, and a deck.ini for one item of a list.
 * @param {string} name
 */
export function plainName(name) {
    return name.replace(/[<>:"/\\|?*,;\p{Cc}]/gu, "_").replace(/^[.\s]+|[.\s]+$/g, "");
}

/** @param {{size: number}[]} files */
function checkSize(files) {
    if (files.length > MOST_FILES || files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES)
        throw new Refusal(say("stick.too_large"));
}

/** @param {string} name one of EXAMPLES */
export function exampleFolder(name) {
    // A Load leaves alone what a file does not name, such as the way up that was set on the kiosk.
    const comments = `; ${say("saved.about")}\r\n; ${say("saved.apply")}\r\n`;
    const languages = language === "en" ? "" : `\r\n[kiosk]\r\nlanguages = ${language}, en\r\n`;
    const files = new Map([["kiosk.ini", new TextEncoder().encode(comments + languages)]]);
    if (name !== EXAMPLES[0]) {
        files.set("kiosk.ini", core.FS.readFile(`/examples/${name}.ini`));
        for (const path of query("list_named", `/examples/${name}.ini`).files)
            files.set(path, core.FS.readFile(`/examples/${path}`));
    }
    return new Folder(name, files, true);
}

/**
 * The folders that have a kiosk's settings, without those that lie inside one.
 * @param {import("./picking.js").Picked[]} picked
 */
export function findFolders(picked) {
    const all = picked.filter(file => SETTINGS_FILE.test(nameOf(file.path)) && !/(^|\/)\./.test(file.path))
        .map(file => parentOf(file.path));
    return Array.from(new Set(all)).filter(folder => !all.some(outer => folder.startsWith(`${outer}/`))).sort();
}

/**
 * @param {import("./picking.js").Picked[]} picked
 * @param {string} path one that findFolders gave
 */
export async function readFolder(picked, path) {
    const start = path && `${path}/`;
    const inside = picked.filter(file => file.path.startsWith(start));
    checkSize(inside);
    /** @type {Files} */
    const files = new Map();
    for (const file of inside)
        files.set(file.path.slice(start.length), await file.read());
    return new Folder(nameOf(path) || "kiosk", files, false);
}

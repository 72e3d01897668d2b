// What Play and Set up share: the folder, the screen and the date. The kiosk follows them.
import { ask, element } from "./dom.js";
import { exampleFolder, EXAMPLES, findFolders, plainName, readFolder } from "./folder.js";
import * as kiosk from "./kiosk.js";
import { download, Refusal } from "./picking.js";
import { say } from "./words.js";
import { packZip } from "./zip.js";

/** @type {Record<string, Size>} */
export const SCREENS = {
    small: { width: 800, height: 480 },
    wide: { width: 1920, height: 1080 },
    upright: { width: 1080, height: 1920 },
    table: { width: 1920, height: 1080 },
};

/** In milliseconds, so that a word is typed before it is judged. */
const TYPING_PAUSE = 200;

/** As the core's virtual clock starts. */
const SCRIPT_TIME = new Date("2027-01-04T11:00").getTime();

/**
 * Windows merges folders of one name, which would bring back the slides and cards that were removed.
 * @param {string} name
 */
function datedName(name) {
    const now = new Date();
    const local = new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString();
    const date = local.slice(0, 16).replace("T", " ").replace(":", ".");
    return `${name.replace(/ \d{4}-\d\d-\d\d \d\d\.\d\d( \(\d+\))?$/, "")} ${date}`;
}

/** @returns {Size | null} */
function sizeInAddress() {
    const sides = /^(\d+)x(\d+)$/i.exec(new URLSearchParams(location.search).get("size") || "");
    const [width, height] = sides ? sides.slice(1).map(side => Math.max(64, Math.min(8192, Number(side)))) : [];
    return sides ? { width, height } : kiosk.isScript ? { width: 1280, height: 720 } : null;
}

/** Sends "change" whenever `form` is new, "open" before that if all of it is, and "picked" when a
 * folder has come from the laptop. */
export class Session extends EventTarget {
    constructor() {
        super();
        this.folder = exampleFolder(EXAMPLES[0]);
        this.ownSize = sizeInAddress();
        this.screen = this.ownSize ? "" : this.usualScreen;
        /** The local time that the operator chose, or "" for the present or else the next opening. */
        this.time = "";
        /** Null until the first has come. */
        this.form = /** @type {Form} */ (/** @type {unknown} */ (null));
        this.timer = 0;
        this.queue = Promise.resolve();
    }

    get usualScreen() {
        return innerHeight > innerWidth ? "upright" : "wide";
    }

    get size() {
        return SCREENS[this.screen] || this.ownSize;
    }

    /** @param {string} name */
    setting(name) {
        return /** @type {Setting} */ (this.form.settings.find(setting => setting.name === name));
    }

    /** The first frame does not wait for the form. */
    async begin() {
        this.folder.show();
        this.restart();
        await new Promise(resolve => setTimeout(resolve));
        await this.update(() => this.dispatchEvent(new Event("open")));
    }

    restart() {
        const time = this.form && !this.form.time_is_present ? this.form.time : "";
        kiosk.start(this.folder.settingsPath, this.size, time,
            this.screen === "table" && this.setting("table.seats").value === "1");
        this.lightSign();
    }

    /** A closed kiosk is black until it is touched. */
    lightSign() {
        if (kiosk.command("state").screen === "closed")
            kiosk.command("key space");
    }

    /**
     * Asks the core for a new form.
     * @param {() => unknown} follow then brings the kiosk up to date
     */
    update(follow = () => this.reload()) {
        clearTimeout(this.timer);
        this.timer = 0;
        document.body.setAttribute("aria-busy", "true");
        const done = this.queue.then(async () => {
            this.form = await this.folder.describe(this.size, this.time, kiosk.isScript ? SCRIPT_TIME : Date.now());
            follow();
            this.dispatchEvent(new Event("change"));
        });
        const queue = this.queue = done.finally(() => {
            if (this.queue === queue && !this.timer)
                document.body.removeAttribute("aria-busy");
        }).catch(reportError);
        return done;
    }

    updateSoon() {
        clearTimeout(this.timer);
        document.body.setAttribute("aria-busy", "true");
        this.timer = window.setTimeout(() => this.update(), TYPING_PAUSE);
    }

    /** A running kiosk refuses settings that have a fault, and a starting one takes the rest. */
    reload() {
        if (!kiosk.command("reload").ok)
            return this.restart();
        if (!kiosk.isScript || !this.form.time_is_present)
            kiosk.command(`clock ${this.form.time}`);
        this.lightSign();
    }

    /** The plain example speaks the page's language, until it is changed. */
    translate() {
        const { isExample, name, changes } = this.folder;
        return isExample && name === EXAMPLES[0] && changes.size === 0 ? this.open(exampleFolder(name))
            : this.update(() => this.dispatchEvent(new Event("open")));
    }

    /** @param {string} screen */
    useScreen(screen) {
        this.screen = screen;
        return this.update(() => this.restart());
    }

    /** @param {string} time */
    useTime(time) {
        this.time = time;
        return this.update(() => this.restart());
    }

    /** @param {import("./folder.js").Folder} folder */
    async open(folder) {
        const answers = [{ value: "discard", word: say("discard") }, { value: "keep", word: say("keep") }];
        if (this.folder.changes.size > 0 && await ask(say("discard_question"), [], answers) !== "discard")
            return this.update(() => {});
        this.folder = folder;
        return this.update(() => {
            if (this.screen)
                this.screen = this.setting("table.seats").value !== "1" ? "table"
                    : ["90", "270"].includes(this.setting("display.rotation").value) ? "upright" : this.usualScreen;
            this.restart();
            this.dispatchEvent(new Event("open"));
        });
    }

    /** @param {import("./picking.js").Picked[]} picked a kiosk's folder, or a stick with several */
    async openPicked(picked) {
        const folders = findFolders(picked);
        if (folders.length === 0)
            throw new Refusal(say("stick.empty"));
        const answers = folders.map((folder, index) => ({ value: String(index), word: folder }));
        const chosen = folders.length > 1 ? await ask(say("stick.choose"), [], answers) : "0";
        if (!chosen)
            return;
        await this.open(await readFolder(picked, folders[Number(chosen)]));
        this.dispatchEvent(new Event("picked"));
    }

    async save() {
        await this.update(() => {});
        const faults = this.form.faults.filter(fault => !fault.warning);
        const list = element("ul", { class: "faults" }, faults.map(fault => element("li", {}, fault.text)));
        const answers = [{ value: "save", word: say("save_anyway") }, { value: "mend", word: say("mend") }];
        if (faults.length > 0 && await ask(say("has_faults"), [list], answers) !== "save")
            return;
        const title = this.folder.isExample ? this.setting("brand.title").value : this.folder.name;
        const name = datedName(plainName(title) || "kiosk");
        download(packZip(this.folder.files), `${name}.zip`);
        this.folder.markSaved(name);
        this.dispatchEvent(new Event("change"));
        const steps = ["step_extract", "step_plug", "step_load"].map(key => element("li", {}, say(key, `${name}.zip`)));
        await ask(say("saved"), [element("ol", {}, steps)], [{ value: "ok", word: say("staff.ok") }]);
    }
}

// The tab Set up: its pages of fields, which the core describes, and the list of changes.
import { button, element, fill } from "../dom.js";
import { command } from "../kiosk.js";
import { picker } from "../picking.js";
import { exampleChips } from "../stage.js";
import { say } from "../words.js";
import { faultList } from "./faults.js";
import { chosenOffers, createField } from "./fields.js";

/** @typedef {import("../session.js").Session} Session */

const START = "start";

/** @param {Session} session */
function startPage(session) {
    /** @type {import("../picking.js").Receiver} */
    const open = picked => session.openPicked(picked);
    return [
        element("p", {}, say("start_help")),
        element("div", { class: "drop" }, element("p", {}, say("drop_folder")), element("div", { class: "row" },
            picker("folder", say("open_folder"), { webkitdirectory: true }, open),
            picker("zip", say("open_zip"), { accept: ".zip" }, open))),
        element("h3", {}, say("examples")),
        element("div", { class: "row" }, exampleChips(session)),
        !session.folder.isExample && element("p", {}, say("opened", session.folder.name)),
        faultList(session.form.faults.filter(fault => !fault.setting)),
    ];
}

/**
 * @param {Session} session
 * @param {() => void} undone
 */
function changeRows(session, undone) {
    return Array.from(session.folder.changes.keys(), name => {
        const setting = session.setting(name);
        const shown = setting.folder !== null ? say("stick.files", setting.files.length)
            : setting.kind === "hours" && setting.typed ? setting.typed
                : setting.kind === "list" ? chosenOffers(setting).map(offer => offer.word).join(", ") : setting.value_word;
        const isWrong = session.form.faults.some(fault => fault.setting === name && !fault.warning);
        const word = `${setting.section} · ${setting.word}`;
        const undo = () => {
            session.folder.undo(name);
            session.update().then(undone);
        };
        return element("li", { class: isWrong && "wrong" }, element("span", {}, word),
            element("bdi", {}, isWrong && !setting.secret && setting.typed ? setting.typed : shown),
            button(say("key.undo"), undo,
                { class: "link", "data-key": `undo.${name}`, "aria-label": `${say("key.undo")}: ${word}` }));
    });
}

/** @param {Session} session */
export function createSetup(session) {
    const pages = element("nav", { class: "pages" });
    const form = element("section", { class: "form card", "aria-labelledby": "page-title" });
    const changes = element("section", { class: "changes card" });
    let page = START;
    /**
     * Fields last while their page shows, so that nothing typed is lost.
     * @type {import("./fields.js").Field[]}
     */
    let fields = [];

    const buildForm = () => {
        const settings = session.form.settings.filter(setting => setting.page === page);
        const hasSections = settings.some(setting => setting.section !== settings[0].section);
        fields = settings.map(setting => createField(session, setting));
        fill(form, element("h2", { id: "page-title" }, say(`page_${page}`)), page === START ? startPage(session)
            : settings.flatMap((setting, index) => [
                hasSections && (index === 0 || setting.section !== settings[index - 1].section) &&
                    element("h3", {}, setting.section),
                fields[index].element]));
    };

    /** @param {string} next */
    const turnTo = next => session.update(() => {
        page = next;
        session.restart();
        if (page === "cards")
            command("open memory");
        buildForm();
        form.scrollTop = 0;
    });

    const render = () => {
        const { faults } = session.form;
        const faulty = faults.filter(fault => !fault.warning)
            .map(fault => fault.setting ? session.setting(fault.setting).page : START);
        pages.setAttribute("aria-label", say("setup"));
        fill(pages, [START, ...session.form.pages]
            .map(name => element("button", { type: "button", class: `icon-${name}`, "data-key": `page.${name}`,
                "aria-current": name === page && "page", onclick: () => turnTo(name) },
            say(`page_${name}`),
            faulty.includes(name) && element("b", { role: "img", "aria-label": say("staff.faults_title") }, "!"))));
        if (page === START)
            buildForm();
        fields.forEach(field => field.update());
        const rows = changeRows(session, buildForm);
        fill(changes, element("h2", {}, say(rows.length > 0 ? "changes" : "no_changes")), element("ul", {}, rows));
    };
    session.addEventListener("open", buildForm);
    session.addEventListener("change", render);
    return { pages, form, changes };
}

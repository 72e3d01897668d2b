// Puts the page together: the header, and the tabs Play, Set up and Reports.
import licences from "licences.txt";
import { loadCore } from "./core.js";
import { ask, button, element, fill, select } from "./dom.js";
import { takingDrops } from "./dropping.js";
import { canvas, command } from "./kiosk.js";
import { Reports } from "./reports/reports.js";
import { Session } from "./session.js";
import { createSetup } from "./setup/setup.js";
import { createStage } from "./stage.js";
import { language, pageLanguages, say, useLanguage } from "./words.js";

const TABS = ["play", "setup", "reports"];

/**
 * @param {Session} session
 * @param {Reports} reports
 */
function createHeader(session, reports) {
    const header = element("header");
    /** @param {string} tab */
    const show = tab => {
        document.body.dataset.tab = tab;
        render();
    };
    /** @param {string} code */
    const translate = async code => {
        useLanguage(code);
        await session.translate();
        reports.render();
        render();
    };
    const about = () => ask(say("about"), [element("p", {}, say("privacy")), element("pre", { tabindex: 0 }, licences)],
        [{ value: "ok", word: say("staff.close") }]);
    const render = () => fill(header,
        element("h1", {}, button("Puzzle Kiosk", about, { title: say("about"), "data-key": "about" })),
        element("nav", { "aria-label": say("tabs") }, TABS.map(tab => button(say(tab), () => show(tab),
            { "data-key": `tab.${tab}`, "aria-current": document.body.dataset.tab === tab && "page" }))),
        element("div", { class: "row" },
            select(pageLanguages(), language, translate, { "aria-label": say("key.language"), "data-key": "language" }),
            button(say("save"), () => session.save(), { class: "key save", "data-key": "save" })));
    session.addEventListener("picked", () => show("setup"));
    show(TABS[0]);
    return header;
}

async function main() {
    await loadCore();
    useLanguage(navigator.language);
    const session = new Session();
    const reports = new Reports();
    const { pages, form, changes } = createSetup(session);
    document.body.prepend(createHeader(session, reports),
        // The kiosk keeps the Tab key, so nothing that shows beside it may follow it.
        element("main", {}, pages, form, changes, createStage(session), reports.section));
    takingDrops(document.body, picked =>
        document.body.dataset.tab === "reports" ? reports.add(picked) : session.openPicked(picked));
    addEventListener("beforeunload", event => session.folder.changes.size > 0 && event.preventDefault());
    const begun = session.begin();
    canvas.focus({ preventScroll: true });
    window.puzzleKiosk = { command: async line => command(line) };
    await begun;
}

main().catch(error => {
    document.body.textContent = `The kiosk cannot start in this browser. Use a current Chrome, Edge or Firefox. (${error})`;
    throw error;
});

// The kiosk in its frame, and the keys that choose its screen, its example and its date.
import { button, chip, element, fill, styled } from "./dom.js";
import { exampleFolder, EXAMPLES } from "./folder.js";
import { canvas, resize } from "./kiosk.js";
import { SCREENS } from "./session.js";
import { say } from "./words.js";

/** Beyond this, more pixels cost frames and show nothing more. */
const LONGEST_SIDE = 1920;

/** @param {import("./session.js").Session} session */
export function exampleChips(session) {
    const { folder } = session;
    return EXAMPLES.map(name => chip(`example.${name}`, say(`example_${name.replace("-", "_")}`),
        folder.isExample && folder.name === name, () => session.open(exampleFolder(name))));
}

/** @param {import("./session.js").Session} session */
export function createStage(session) {
    const frame = element("div", { class: "frame" }, canvas);
    const screens = element("div", { class: "row", role: "group" });
    const examples = element("div", { class: "row examples", role: "group" });
    const timeWord = element("span");
    /** @type {HTMLInputElement} */
    const time = element("input", { type: "datetime-local", name: "time", min: "2025-01-01T00:00", max: "9999-12-31T23:59",
        onchange: () => time.validity.valid && session.useTime(time.value) });
    const hint = element("p", { class: "hint", id: "keys" });
    const stage = element("section", { class: "stage" },
        element("div", { class: "controls" }, screens, examples, element("label", { class: "chip time" }, timeWord, time)),
        element("div", { class: "room" }, frame), hint);

    const fit = () => {
        const factor = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(screen.width, screen.height));
        const size = document.fullscreenElement
            ? { width: Math.round(frame.clientWidth * factor), height: Math.round(frame.clientHeight * factor) }
            : session.size;
        if (size.width !== canvas.width || size.height !== canvas.height)
            resize(size);
    };
    frame.addEventListener("fullscreenchange", fit);
    addEventListener("resize", fit);

    const render = () => {
        styled(stage, { shape: session.size.width / session.size.height });
        fill(screens, Object.keys(SCREENS).map(name =>
            chip(`screen.${name}`, say(`screen_${name}`), session.screen === name, () => session.useScreen(name))),
        document.fullscreenEnabled && button(say("full_screen"), () => frame.requestFullscreen().then(() => canvas.focus()),
            { class: "chip full", "data-key": "full_screen" }));
        fill(examples, exampleChips(session));
        screens.setAttribute("aria-label", say("section.display"));
        examples.setAttribute("aria-label", say("examples"));
        canvas.setAttribute("aria-label", say("kiosk"));
        canvas.setAttribute("aria-describedby", hint.id);
        timeWord.textContent = say("as_on");
        hint.textContent = say("keys");
        if (session.form && document.activeElement !== time)
            time.value = session.form.time;
    };
    session.addEventListener("change", render);
    render();
    return stage;
}

// The slides of the folder: adding, dating, showing and removing them.
import { nameOf, parentOf } from "../core.js";
import { button, element, fill } from "../dom.js";
import { takingDrops } from "../dropping.js";
import { skipToSlide } from "../kiosk.js";
import { pictureAddress } from "../media.js";
import { picker } from "../picking.js";
import { say } from "../words.js";

/** @typedef {import("../session.js").Session} Session */

/** The way in which this page writes dates into a name. The core reads others too. */
const OWN_DATES = /^\d{4}-\d\d-\d\d_\d{4}-\d\d-\d\d ?/;

/**
 * @param {Session} session
 * @param {string} file
 */
function show(session, file) {
    const place = session.form.slides.filter(slide => slide.shows).findIndex(slide => slide.file === file);
    session.restart();
    if (place >= 0)
        skipToSlide(place);
}

/**
 * @param {Session} session
 * @param {string} setting
 * @param {Slide} slide
 * @param {number} index
 * @param {(file: string) => void} remove
 */
function slideRow(session, setting, slide, index, remove) {
    const { folder } = session;
    const name = nameOf(slide.file);
    const redate = () => {
        if (!first.validity.valid || !last.validity.valid || Boolean(first.value) !== Boolean(last.value))
            return;
        const rest = name.replace(OWN_DATES, "").replace(/^\./, "slide.");
        const wanted = first.value ? `${first.value}_${last.value} ${rest}` : rest;
        if (wanted === name || !folder.files.has(slide.file))
            return;
        const path = folder.freePath(parentOf(slide.file), wanted);
        folder.change(setting, files => {
            files.set(path, /** @type {Uint8Array} */ (files.get(slide.file))).delete(slide.file);
        });
        session.update(() => show(session, path));
    };
    const own = OWN_DATES.exec(name);
    const [first, last] = ["from", "until"].map((word, end) => element("input", {
        type: "date", min: "2020-01-01", max: "2099-12-31", "data-key": `slide.${index}.${word}`,
        value: own ? own[0].trim().split("_")[end] : end ? slide.last : slide.first,
        disabled: Boolean(slide.first) && !own,
    }));
    const dates = element("div", { class: "row tight" },
        element("label", {}, say("from"), first), element("label", {}, say("until"), last));
    // A date that is being typed changes at each digit, so it counts only once the focus leaves.
    let isTyped = false;
    dates.addEventListener("keydown", event => (event.key === "Enter" ? redate() : (isTyped = true)));
    dates.addEventListener("change", () => isTyped || redate());
    dates.addEventListener("focusout", event => dates.contains(/** @type {Node} */ (event.relatedTarget)) || redate());
    const address = pictureAddress(folder.files.get(slide.file));
    const view = () => slide.shows || !slide.first ? show(session, slide.file)
        : session.useTime(`${slide.first}T11:00`).then(() => show(session, slide.file));
    return element("li", { "data-file": slide.file },
        element("button", { type: "button", class: "thumbnail", "data-key": `slide.${index}.show`, onclick: view,
            "aria-label": say("show", name) }, address ? element("img", { src: address, alt: "" }) : say("no_preview")),
        element("div", {}, element("bdi", {}, name), !slide.shows && element("p", { class: "hint" }, say("not_today")), dates),
        button(say("hours.remove"), () => remove(slide.file), { class: "link", "data-key": `slide.${index}.remove`,
            "aria-label": `${say("hours.remove")}: ${name}` }));
}

/**
 * @param {Session} session
 * @param {string} setting
 * @returns {import("./fields.js").Field}
 */
export function slidesControl(session, setting) {
    /** The folder whose last slide was removed, for those that replace it. */
    let emptied = "";
    /** @param {string} file */
    const remove = file => {
        const { files: slides, folder } = session.setting(setting);
        session.folder.change(setting, files => files.delete(file));
        // A ZIP file has no empty folder, so the setting would name one that is missing.
        if (!slides.some(slide => session.folder.files.has(slide))) {
            emptied = folder || "";
            session.folder.set(setting, "");
        }
        session.update();
    };
    /** @type {import("../picking.js").Receiver} */
    const add = async picked => {
        const present = session.setting(setting).folder;
        const parent = present !== null ? present : emptied || session.folder.freePath("", "slides");
        const [first] = await session.folder.add(setting, parent, picked);
        if (present === null)
            session.folder.set(setting, parent);
        await session.update(() => show(session, first));
    };
    const list = element("ul", { class: "items" });
    const drop = element("div", { class: "drop" }, element("p", {}, say("drop_slides")),
        picker("slides", say("add_slides"), { multiple: true, accept: session.form.slide_endings.join() }, add));
    let shown = "";
    return {
        element: takingDrops(element("div", {}, drop, list), add),
        update() {
            const { slides } = session.form;
            // One whose dates have a fault is no slide, but must be there to be mended.
            const all = [...slides, ...session.setting(setting).files.filter(file => !slides.some(slide => slide.file === file))
                .map(file => ({ file, first: "", last: "", shows: false }))];
            // Rows that stay keep the half of a range that has been typed.
            if (shown !== (shown = JSON.stringify(all)))
                fill(list, all.map((slide, index) => slideRow(session, setting, slide, index, remove)));
        },
    };
}

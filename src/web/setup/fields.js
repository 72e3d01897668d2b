// One field for each kind of setting.
import { chip, element, fill, select } from "../dom.js";
import { takingDrops } from "../dropping.js";
import { pictureAddress } from "../media.js";
import { picker } from "../picking.js";
import { say } from "../words.js";
import { cardsControl } from "./cards.js";
import { faultList } from "./faults.js";
import { hoursView } from "./hours.js";
import { slidesControl } from "./slides.js";

/**
 * @typedef {import("../session.js").Session} Session
 * @typedef {{element: HTMLElement, update: () => void}} Field `update` follows the session's form
 * @typedef {{session: Session, name: string, attributes: Record<string, string>}} Place
 *     `attributes` tie the main control to its label and its messages
 */

/**
 * @param {Place} place
 * @param {string} value
 */
function choose({ session, name }, value) {
    session.folder.set(name, value);
    session.update();
}

/**
 * A part that is made anew from each form.
 * @param {Place} place
 * @param {(setting: Setting) => import("../dom.js").Child[]} make
 * @returns {Field}
 */
function rebuilt({ session, name }, make) {
    const row = element("div", { class: "row" });
    return { element: row, update: () => fill(row, make(session.setting(name))) };
}

/**
 * The core never writes into it, so what was typed stays, right or wrong.
 * @param {Place} place
 * @param {"input" | "textarea"} tag
 */
function typedInput({ session, name, attributes }, tag) {
    const setting = session.setting(name);
    const preset = setting.offers.find(offer => offer.value === setting.preset);
    const input = element(tag, { ...attributes, dir: "auto", autocomplete: "off", spellcheck: "false",
        maxlength: 4096, placeholder: preset && setting.preset ? preset.word : setting.preset, oninput: () => {
            // An emptied field means the default, not a fault.
            session.folder.set(name, input.value.trim() ? input.value : setting.preset);
            session.updateSoon();
        } });
    input.value = setting.typed === null || setting.typed === setting.preset ? "" : setting.typed;
    return input;
}

/** @type {(place: Place) => Field} */
function textControl(place) {
    const setting = place.session.setting(place.name);
    const input = typedInput(place, "input");
    const offers = element("datalist", { id: `${input.id}-offers` }, setting.secret ? []
        : setting.offers.map(offer => element("option", { value: offer.value }, offer.word)));
    input.setAttribute("list", offers.id);
    return { element: element("div", {}, input, offers), update() {} };
}

/** @type {(place: Place) => Field} */
function colourControl(place) {
    const input = typedInput(place, "input");
    const well = element("input", { type: "color", "aria-label": say("pick_colour"), oninput: () => {
        input.value = well.value;
        input.dispatchEvent(new Event("input"));
    } });
    return { element: element("div", { class: "row tight" }, well, input),
        update: () => (well.value = place.session.setting(place.name).value.slice(0, 7)) };
}

/**
 * A wrong value in the file is shown as it stands.
 * @param {Place} place
 * @param {Setting} setting
 */
function choices(place, setting) {
    const isWrong = setting.typed !== null && setting.typed !== setting.value &&
        place.session.form.faults.some(fault => fault.setting === setting.name && !fault.warning && !fault.file);
    const shown = isWrong ? String(setting.typed) : setting.value;
    const offers = isWrong ? [{ value: shown, word: shown }, ...setting.offers] : setting.offers;
    return select(offers, shown, value => choose(place, value), { ...place.attributes, "data-key": place.name });
}

/** @type {(place: Place) => Field} */
function choiceControl(place) {
    return rebuilt(place, setting => [choices(place, setting)]);
}

/** @type {(place: Place) => Field} */
function switchControl(place) {
    /** @type {HTMLInputElement} */
    const input = element("input", { ...place.attributes, type: "checkbox", role: "switch",
        onchange: () => choose(place, input.checked ? "yes" : "no") });
    return { element: input, update: () => (input.checked = place.session.setting(place.name).value === "yes") };
}

/** @param {Setting} setting a list */
export function chosenOffers(setting) {
    return setting.value.toLowerCase().split(", ").flatMap(value => setting.offers.filter(offer => offer.value === value));
}

/**
 * The order of choosing is the order on the kiosk, so the chosen ones come first.
 * @type {(place: Place) => Field}
 */
function listControl(place) {
    const field = rebuilt(place, setting => {
        const chosen = setting.value.toLowerCase().split(", ");
        const first = chosenOffers(setting);
        /** @param {string[]} values */
        const use = values => values.length > 0 && choose(place, values.join(", "));
        return [
            ...[...first, ...setting.offers.filter(offer => !first.includes(offer))].map(({ value, word }) =>
                chip(`${place.name}.${value}`, word, chosen.includes(value),
                    () => use(chosen.includes(value) ? chosen.filter(other => other !== value) : [...chosen, value]))),
            first.length > 1 && element("label", { class: "row tight whole" }, say("first"),
                select(first, chosen[0], value => use([value, ...chosen.filter(other => other !== value)]),
                    { "data-key": `${place.name}.first` })),
        ];
    });
    field.element.setAttribute("role", "group");
    field.element.setAttribute("aria-labelledby", `${place.attributes.id}-label`);
    return field;
}

/** @type {(place: Place) => Field} */
function hoursControl(place) {
    const input = typedInput(place, "textarea");
    input.placeholder = say("hours_example");
    const view = element("div", { class: "after" });
    return { element: element("div", { class: "contents" }, input, view), update: () => fill(view, hoursView(place.session)) };
}

/** @type {(place: Place) => Field} */
function fileControl(place) {
    const { session, name } = place;
    /** @type {import("../picking.js").Receiver} */
    const receive = async ([file]) => choose(place, (await session.folder.add(name, "", [file], true))[0]);
    const field = rebuilt(place, setting => {
        const address = pictureAddress(session.folder.files.get(setting.files[0]));
        return [
            address && element("img", { src: address, alt: "", class: "thumbnail" }),
            choices(place, setting),
            picker(name, say("choose_file"), { accept: setting.endings.join() }, receive),
            setting.takes_colour && element("input", { type: "color", "aria-label": say("pick_colour"),
                "data-key": `${name}.colour`, value: /^#/.test(setting.value) ? setting.value : "#ffffff",
                onchange: event => choose(place, /** @type {HTMLInputElement} */ (event.target).value) }),
        ];
    });
    takingDrops(field.element, receive);
    return field;
}

/** @type {(place: Place) => Field} */
function folderControl(place) {
    const choice = choiceControl(place);
    const contents = { slides: slidesControl, cards: cardsControl }[place.session.setting(place.name).page];
    if (!contents)
        return choice;
    const inner = contents(place.session, place.name);
    inner.element.classList.add("after");
    return { element: element("div", { class: "contents" }, choice.element, inner.element),
        update: () => [choice, inner].forEach(part => part.update()) };
}

const CONTROLS = {
    text: textControl, colour: colourControl, choice: choiceControl, switch: switchControl,
    list: listControl, hours: hoursControl, file: fileControl, folder: folderControl,
};

/**
 * @param {Session} session
 * @param {Setting} setting
 * @returns {Field}
 */
export function createField(session, { name, kind, word, help }) {
    const id = `setting-${name}`;
    const control = CONTROLS[kind]({ session, name, attributes: { id, name, "aria-describedby": `${id}-faults ${id}-help` } });
    const messages = element("div", { id: `${id}-faults`, "aria-live": "polite" });
    const field = element("div", { class: `field ${kind}`, "data-setting": name },
        element("label", { for: id, id: `${id}-label` }, word), control.element, messages,
        element("p", { class: "hint", id: `${id}-help` }, help));
    let shown = "";
    const update = () => {
        const faults = session.form.faults.filter(fault => fault.setting === name);
        const isWrong = faults.some(fault => !fault.warning);
        control.update();
        // A screen reader would read the same message again at each key.
        if (shown !== (shown = JSON.stringify(faults)))
            fill(messages, faultList(faults));
        field.querySelectorAll(`[id="${id}"]`).forEach(input => input.setAttribute("aria-invalid", String(isWrong)));
    };
    update();
    return { element: field, update };
}

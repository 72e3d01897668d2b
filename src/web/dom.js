// Builds elements. Text only ever becomes a text node or an attribute, never markup.

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | ((event: Event) => unknown)>} attributes
 *     "onclick" and its like are listeners. False and null are left out.
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === "function")
            made.addEventListener(name.slice("on".length), value);
        else if (value !== false && value !== null)
            made.setAttribute(name, value === true ? "" : String(value));
    }
    fill(made, ...children);
    return made;
}

/**
 * Replaces the children. Whatever has the focus and a `data-key` passes it to its successor.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
    const focused = document.activeElement;
    const key = focused && parent.contains(focused) ? focused.getAttribute("data-key") : null;
    parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
    const successor = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (successor instanceof HTMLElement)
        successor.focus();
}

/**
 * @param {string} word
 * @param {() => unknown} act
 * @param {Record<string, string | boolean | null>} attributes
 */
export function button(word, act, attributes = {}) {
    return element("button", { type: "button", onclick: act, ...attributes }, word);
}

/**
 * One of a row of buttons, of which some are chosen.
 * @param {string} key
 * @param {string} word
 * @param {boolean} chosen
 * @param {() => unknown} act
 */
export function chip(key, word, chosen, act) {
    return button(word, act, { class: "chip", "data-key": key, "aria-pressed": String(chosen) });
}

/**
 * @param {Offer[]} offers
 * @param {string} value
 * @param {(value: string) => unknown} choose
 * @param {Record<string, string>} attributes
 */
export function select(offers, value, choose, attributes) {
    /** @type {HTMLSelectElement} */
    const made = element("select", { onchange: () => choose(made.value), ...attributes },
        offers.map(offer => element("option", { value: offer.value }, offer.word)));
    made.value = value;
    return made;
}

/**
 * @param {HTMLElement} target
 * @param {Record<string, string | number>} values of CSS variables
 */
export function styled(target, values) {
    for (const [name, value] of Object.entries(values))
        target.style.setProperty(`--${name}`, String(value));
    return target;
}

/**
 * A dialog that is gone once closed.
 * @param {string} title
 * @param {Child[]} content
 * @param {Offer[]} answers the last is the main one
 * @returns {Promise<string>} the answer's value, or "" for Escape
 */
export function ask(title, content, answers) {
    const main = answers[answers.length - 1];
    /** @type {HTMLDialogElement} */
    const dialog = element("dialog", { "aria-labelledby": "dialog-title" },
        element("h2", { id: "dialog-title" }, title), content,
        element("p", { class: "row answers" }, answers.map(answer =>
            button(answer.word, () => dialog.close(answer.value),
                { class: answer === main ? "key" : "chip", value: answer.value, autofocus: answer === main }))));
    document.body.append(dialog);
    dialog.showModal();
    return new Promise(resolve => dialog.addEventListener("close", () => {
        dialog.remove();
        resolve(dialog.returnValue);
    }));
}

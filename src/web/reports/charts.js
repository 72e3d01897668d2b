// Bars and columns. Each is a list with its numbers as text, so a screen reader needs no other.
import { element, styled } from "../dom.js";
import { number } from "../words.js";

/** @typedef {{word: string, value: number, mark?: string}} Point `mark` stands under its column */

/**
 * @param {string} name
 * @param {string} title
 * @param {HTMLElement} content
 */
function figure(name, title, content) {
    return element("figure", { class: "card chart", "data-chart": name }, element("figcaption", {}, title), content);
}

/**
 * @param {string} name
 * @param {string} title
 * @param {Point[]} points
 */
export function bars(name, title, points) {
    const most = Math.max(1, ...points.map(point => point.value));
    return figure(name, title, element("ul", { class: "bars" }, points.map(point => element("li", {},
        element("bdi", {}, point.word), styled(element("i"), { share: point.value / most }),
        element("data", { value: point.value }, number(point.value))))));
}

/**
 * @param {string} name
 * @param {string} title
 * @param {Point[]} points
 */
export function columns(name, title, points) {
    const most = Math.max(1, ...points.map(point => point.value));
    const step = Number([1, 2, 5].map(digit => digit * 10 ** Math.floor(Math.log10(Math.max(most / 4, 1))))
        .concat(10 ** Math.ceil(Math.log10(Math.max(most / 4, 1)))).find(round => round * 4 >= most));
    const steps = Math.ceil(most / step);
    const scale = element("div", { class: "scale", "aria-hidden": "true" }, Array.from({ length: steps + 1 },
        (_, index) => styled(element("span", {}, number(index * step)), { share: index / steps })));
    const list = element("ul", { class: points.length > 62 ? "columns dense" : "columns" }, points.map(point =>
        styled(element("li", { title: `${point.word}: ${number(point.value)}` },
            element("data", { class: "unseen", value: point.value }, `${point.word}: ${number(point.value)}`),
            Boolean(point.mark) && element("span", { "aria-hidden": "true" }, String(point.mark))),
        { share: point.value / (steps * step) })));
    return figure(name, title, element("div", { class: "plot" }, scale, list));
}

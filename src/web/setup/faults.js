import { element } from "../dom.js";

/** @param {Fault[]} faults */
export function faultList(faults) {
    return faults.length > 0 && element("ul", { class: "faults" },
        faults.map(fault => element("li", { class: fault.warning && "warning" }, fault.text)));
}

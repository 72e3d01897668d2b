// Files and folders that are dropped on the page.
import { element } from "./dom.js";
import { deliver, picked, Refusal, unpacked } from "./picking.js";
import { say } from "./words.js";

/** @typedef {import("./picking.js").Picked} Picked */

/** @type {WeakMap<Element, import("./picking.js").Receiver>} */
const receivers = new WeakMap();
/** The element under the pointer that would take a drop. */
let target = /** @type {Element} */ (document.body);

/**
 * Chromium lists no dropped folder for a page that was opened from a file, unless the folder lands
 * on a folder's input. So this one follows the pointer, unseen.
 */
const catcher = element("input", { type: "file", webkitdirectory: true, class: "catcher", hidden: true });
const needsCatcher = "getAsFileSystemHandle" in DataTransferItem.prototype;

/**
 * @template {HTMLElement} Target
 * @param {Target} place
 * @param {import("./picking.js").Receiver} receive
 */
export function takingDrops(place, receive) {
    receivers.set(place, receive);
    return place;
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Picked[]>}
 */
async function listEntry(entry) {
    if (entry.isFile) {
        const file = await new Promise((resolve, reject) =>
            /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
        return [picked(file, entry.fullPath.slice(1))];
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const found = [];
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        if (some.length === 0)
            return found.flat();
        found.push(...await Promise.all(some.map(listEntry)));
    }
}

/** @param {DragEvent} event */
function filesOf(event) {
    return Array.from(event.dataTransfer ? event.dataTransfer.items : []).filter(item => item.kind === "file");
}

/** @param {Promise<Picked[]>} listing */
function hand(listing) {
    catcher.hidden = true;
    deliver(listing, /** @type {import("./picking.js").Receiver} */ (receivers.get(target)));
}

addEventListener("dragover", event => {
    if (filesOf(event).length === 0)
        return;
    target.classList.remove("dropping");
    target = document.elementsFromPoint(event.clientX, event.clientY).find(one => receivers.has(one)) || document.body;
    target.classList.add("dropping");
    // A folder has no type.
    catcher.hidden = !needsCatcher || filesOf(event).length > 1 || filesOf(event)[0].type !== "";
    catcher.style.translate = `${event.clientX}px ${event.clientY}px`;
    if (!catcher.isConnected)
        document.body.append(catcher);
    if (event.target !== catcher)
        event.preventDefault();
});

addEventListener("dragleave", event => {
    target.classList.remove("dropping");
    catcher.hidden = catcher.hidden || !event.relatedTarget;
});

addEventListener("drop", event => {
    target.classList.remove("dropping");
    // The items can be asked only during the event.
    const items = filesOf(event).map(item => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
    if (items.length === 0 || (event.target === catcher && items[0].entry && items[0].entry.isDirectory))
        return;
    event.preventDefault();
    const refuse = () => Promise.reject(new Refusal(say("one_folder")));
    hand(Promise.all(items.map(({ entry, file }) => entry && entry.isDirectory ? listEntry(entry).catch(refuse)
        : unpacked([/** @type {File} */ (file)]))).then(lists => lists.flat()));
});

catcher.addEventListener("change", () => {
    hand(unpacked(Array.from(catcher.files || [])));
    catcher.value = "";
});

// No pointer moves during a drag, so this one has ended.
addEventListener("pointermove", () => (catcher.hidden = true));

// Files that come from the laptop, and those that go to it.
import { ask, button, element } from "./dom.js";
import { say } from "./words.js";
import { listZip } from "./zip.js";

/**
 * Nothing is read until it is wanted, since a stick may hold films too.
 * @typedef {{path: string, size: number, modified?: number, read: () => Promise<Uint8Array>}} Picked
 * @typedef {(files: Picked[]) => Promise<void>} Receiver
 */

/** Its message is for the operator. */
export class Refusal extends Error {}

/**
 * @param {File} file
 * @returns {Picked}
 */
export function picked(file, path = file.webkitRelativePath || file.name) {
    return { path, size: file.size, modified: file.lastModified, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

/**
 * A ZIP file that comes by itself stands for the folder in it.
 * @param {File[]} files
 */
export async function unpacked(files) {
    const lists = await Promise.all(files.map(async file => {
        if (file.webkitRelativePath || !/\.zip$/i.test(file.name))
            return [picked(file)];
        const inside = await listZip(file).catch(() => {
            throw new Refusal(say("bad_zip", file.name));
        });
        return inside
            .filter(entry => !entry.path.split("/").some(part => /^(\.{0,2}|__MACOSX)$/.test(part)))
            .map(entry => ({ ...entry, path: `${file.name.slice(0, -4)}/${entry.path}` }));
    }));
    return lists.flat();
}

/**
 * @param {Promise<Picked[]>} listing
 * @param {Receiver} receive
 */
export async function deliver(listing, receive) {
    try {
        const files = await listing;
        if (files.length > 0)
            await receive(files);
    } catch (error) {
        const cause = error instanceof Refusal ? error.message : say("unreadable", String(error));
        await ask(say("staff.not_changed"), [element("p", {}, cause)], [{ value: "ok", word: say("staff.ok") }]);
    }
}

/**
 * A button that opens the browser's picker.
 * @param {string} key names it and its input
 * @param {string} word
 * @param {Record<string, string | boolean>} kinds attributes of a file input
 * @param {Receiver} receive
 */
export function picker(key, word, kinds, receive) {
    const input = element("input", {
        type: "file", name: key, hidden: true, ...kinds,
        onchange: () => {
            deliver(unpacked(Array.from(input.files || [])), receive);
            input.value = "";
        },
    });
    return element("span", {}, input, button(word, () => input.click(), { class: "chip", "data-key": key }));
}

/**
 * @param {Blob} contents
 * @param {string} name
 */
export function download(contents, name) {
    element("a", { href: URL.createObjectURL(contents), download: name }).click();
}

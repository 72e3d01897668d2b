// The kiosk's core, in WebAssembly, and the file system that it sees.
import create from "core";
import { inflate } from "./zip.js";

/** @type {import("core").Core} */
export let core;

/**
 * What the core may call. Each module that serves it adds its part.
 * @type {Partial<Host>}
 */
export const host = {};

/** @type {Map<string, Files>} */
const mirrored = new Map();

export async function loadCore() {
    const holder = /** @type {HTMLElement} */ (document.getElementById("core"));
    const text = atob(holder.textContent || "");
    holder.remove();
    const packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++)
        packed[i] = text.charCodeAt(i);
    core = await create({
        wasmBinary: await inflate(packed, "gzip"),
        host,
        /* eslint-disable-next-line no-console */
        printErr: console.info,
        preRun: [(/** @type {import("core").Core} */ starting) => {
            starting.ENV.TZ = Intl.DateTimeFormat().resolvedOptions().timeZone;
        }],
    });
}

/**
 * Calls one of the functions that src/platform/web exports.
 * @param {string} name
 * @param {...(string | number | boolean | null)} values
 * @returns {number}
 */
export function call(name, ...values) {
    const types = values.map(value => typeof value === "string" ? "string" : "number");
    return core.ccall(`web_${name}`, "number", types, values);
}

/**
 * The same for one that replies in JSON.
 * @param {string} name
 * @param {...(string | number | boolean | null)} values
 * @returns {any}
 */
export function query(name, ...values) {
    return JSON.parse(core.UTF8ToString(call(name, ...values)) || "{}");
}

/** @param {string} path */
export function parentOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

/** @param {string} path */
export function nameOf(path) {
    return path.slice(path.lastIndexOf("/") + 1);
}

/**
 * Makes the core see exactly `files` in `root`. Those that are as they were keep their dates, so
 * the core does not decode them again.
 * @param {string} root
 * @param {Files} files
 */
export function mirror(root, files) {
    const old = mirrored.get(root) || new Map();
    for (const [path, bytes] of old) {
        if (files.get(path) === bytes)
            continue;
        core.FS.unlink(`${root}/${path}`);
        // An empty folder lists only itself and its parent.
        for (let folder = parentOf(path); folder; folder = parentOf(folder))
            if (core.FS.readdir(`${root}/${folder}`).length === 2)
                core.FS.rmdir(`${root}/${folder}`);
    }
    for (const [path, bytes] of files) {
        if (old.get(path) === bytes)
            continue;
        core.FS.mkdirTree(parentOf(`${root}/${path}`));
        core.FS.writeFile(`${root}/${path}`, bytes, { canOwn: true });
    }
    mirrored.set(root, new Map(files));
}

/**
 * Has the core edit an INI file or a deck.csv.
 * @param {Files} files
 * @param {string} path
 * @param {string} edit the core's function, which takes the file and then `values`
 * @param {...(string | null)} values
 */
export function editFile(files, path, edit, ...values) {
    const scratch = "/tmp/edited.ini";
    core.FS.writeFile(scratch, files.get(path) || new Uint8Array());
    // A file that is no text stays as it is, and so does its fault.
    if (call(edit, scratch, ...values))
        files.set(path, core.FS.readFile(scratch));
}

// Opens pictures and music for the core. The core cannot wait, so each file is prepared beforehand.
import { call, core, host } from "./core.js";
import { say } from "./words.js";
import { crc32 } from "./zip.js";

/** The core asks for the same sizes again after each change. */
const KEPT_BYTES = 64 << 20;

/**
 * By contents, since a file may be renamed or copied. Null where the browser could not open it.
 * @type {Map<string, HTMLImageElement | AudioBuffer | null>}
 */
const opened = new Map();
/** @type {WeakMap<Uint8Array, string>} */
const keys = new WeakMap();
/** @type {Map<string, Uint8ClampedArray>} */
const scaled = new Map();
/** @type {{buffer: AudioBuffer, place: number} | null} */
let music = null;

/** @param {Uint8Array} bytes */
function keyOf(bytes) {
    const key = keys.get(bytes) || `${bytes.length}:${crc32(bytes)}`;
    keys.set(bytes, key);
    return key;
}

/** @param {number} path in the core's memory */
function keyAt(path) {
    return keyOf(core.FS.lookupPath(core.UTF8ToString(path)).node.contents);
}

/**
 * An image element keeps only the file, and decodes it when it is drawn.
 * @param {Uint8Array} bytes
 * @returns {Promise<HTMLImageElement | null>}
 */
function openPicture(bytes) {
    const isSvg = /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 64)));
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([bytes], { type: isSvg ? "image/svg+xml" : "image/png" }));
    return new Promise(resolve => {
        image.onload = () => resolve(image);
        image.onerror = () => resolve(null);
    });
}

/** @param {Uint8Array} bytes */
function openMusic(bytes) {
    const context = new OfflineAudioContext(1, 1, call("sample_rate"));
    return context.decodeAudioData(bytes.slice().buffer).catch(() => null);
}

/**
 * @param {Uint8Array[]} files
 * @param {boolean} asMusic which is slow and large, so it is for the one file that plays
 * @returns {Promise<boolean>} whether any was new
 */
export async function prepare(files, asMusic) {
    const fresh = files.filter(bytes => !opened.has(keyOf(bytes) + (asMusic ? "♪" : "")));
    await Promise.all(fresh.map(async bytes =>
        opened.set(keyOf(bytes) + (asMusic ? "♪" : ""), await (asMusic ? openMusic : openPicture)(bytes))));
    return fresh.length > 0;
}

/**
 * For a small copy in the form.
 * @param {Uint8Array | undefined} bytes
 */
export function pictureAddress(bytes) {
    const image = bytes && opened.get(keyOf(bytes));
    return image instanceof Image ? image.src : null;
}

/**
 * For a kind of picture that only the kiosk reads. Its colour comes from the file, as the core
 * refuses cards that look alike.
 * @param {CanvasRenderingContext2D} context
 * @param {string} key
 */
function drawPlaceholder(context, key) {
    const { width, height } = context.canvas;
    const crc = Number(key.split(":")[1]);
    [0, 1].forEach(half => {
        context.fillStyle = `hsl(${(crc >>> 16 * half) % 360} 55% ${24 + (crc >>> 9 + half) % 12}%)`;
        context.fillRect(0, half * height / 2, width, height);
    });
    context.fillStyle = "white";
    context.font = `800 ${Math.min(width / 12, height / 5)}px Nunito, sans-serif`;
    context.textAlign = "center";
    context.fillText(say("placeholder"), width / 2, height * 0.45, width * 0.9);
    context.fillText(say("placeholder_more"), width / 2, height * 0.65, width * 0.9);
}

/**
 * @param {string} key
 * @param {number} width
 * @param {number} height
 * @param {boolean} cover
 * @returns {Uint8ClampedArray}
 */
function scale(key, width, height, cover) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    const image = opened.get(key);
    context.imageSmoothingQuality = "high";
    if (image instanceof Image) {
        const factor = Math.max(width / image.width, height / image.height);
        const [w, h] = cover ? [image.width * factor, image.height * factor] : [width, height];
        context.drawImage(image, (width - w) / 2, (height - h) / 2, w, h);
        try {
            return context.getImageData(0, 0, width, height).data;
        } catch (error) {
            // Browsers keep to themselves the pixels of an SVG file that holds HTML.
            return scale(`none:${key.split(":")[1]}`, width, height, cover);
        }
    }
    drawPlaceholder(context, key);
    return context.getImageData(0, 0, width, height).data;
}

host.measurePicture = (path, size) => {
    const image = opened.get(keyAt(path));
    if (!(image instanceof Image))
        return false;
    core.HEAP32.set([image.width, image.height], size / 4);
    return true;
};

host.drawPicture = (path, width, height, cover, pixels) => {
    const key = `${keyAt(path)} ${width} ${height} ${cover}`;
    const data = scaled.get(key) || scale(keyAt(path), width, height, Boolean(cover));
    scaled.delete(key);
    scaled.set(key, data);
    let kept = 0;
    for (const [old, { length }] of Array.from(scaled).reverse())
        if ((kept += length) > KEPT_BYTES)
            scaled.delete(old);
    core.HEAPU8.set(data, pixels);
};

host.openMusic = (path, play) => {
    const buffer = opened.get(`${keyAt(path)}♪`);
    if (!(buffer instanceof AudioBuffer))
        return false;
    if (play)
        music = { buffer, place: 0 };
    return true;
};

host.readMusic = (samples, count) => {
    if (!music)
        return;
    const { buffer, place } = music;
    const out = core.HEAPF32.subarray(samples / 4, samples / 4 + 2 * count);
    for (const side of [0, 1]) {
        const data = buffer.getChannelData(side % buffer.numberOfChannels);
        for (let i = 0; i < count; i++)
            out[2 * i + side] = data[(place + i) % data.length];
    }
    music.place = (place + count) % buffer.length;
};

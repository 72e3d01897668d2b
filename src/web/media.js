// Opens pictures, films and music for the core. The core cannot wait, so each file is prepared beforehand.
import { call, core, host } from "./core.js";
import { filmFrame, openFilm, rewindFilm } from "./films.js";
import { say } from "./words.js";
import { crc32 } from "./zip.js";

/** The core asks for the same sizes again after each change. */
const KEPT_BYTES = 64 << 20;
const COMPARED_SIDE = 2048;

/**
 * By contents, since a file may be renamed or copied. Null where the browser could not open it.
 * @type {Map<string, HTMLImageElement | AudioBuffer | null>}
 */
const opened = new Map();
/**
 * By the same keys. `opened` has the first frame of each.
 * @type {Map<string, HTMLVideoElement>}
 */
const films = new Map();
/** @type {HTMLVideoElement | undefined} */
let playing;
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
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement | null>}
 */
function loadImage(file) {
    const image = new Image();
    image.src = URL.createObjectURL(file);
    return new Promise(resolve => {
        image.onload = () => resolve(image);
        image.onerror = () => resolve(null);
    });
}

/**
 * The kiosk shows a JPEG that lacks only its end marker, and refuses one that lacks part of its
 * picture. A browser shows both, but only the second changes when bytes are added to it.
 * @param {Uint8Array} bytes
 */
async function openUnendedJpeg(bytes) {
    const filler = Uint8Array.from({ length: 1 << 14 }, (_, index) => index * 89 % 251);
    const images = await Promise.all([[], [filler]].map(added =>
        loadImage(new Blob([bytes, ...added, Uint8Array.of(0xff, 0xd9)], { type: "image/jpeg" }))));
    const [plain, filled] = images.map(image => image && crc32(new Uint8Array(
        scaleImage(image, Math.min(image.width, COMPARED_SIDE), Math.min(image.height, COMPARED_SIDE), false).buffer)));
    return plain === filled ? images[0] : null;
}

/** @param {Uint8Array} bytes */
async function openPicture(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xd8 && bytes[bytes.length - 1] !== 0xd9)
        return openUnendedJpeg(bytes);
    const isSvg = /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 64)));
    const image = await loadImage(new Blob([bytes], { type: isSvg ? "image/svg+xml" : "image/png" }));
    const film = image || isSvg ? null : await openFilm(bytes);
    if (!film)
        return image;
    films.set(keyOf(bytes), film.video);
    return loadImage(film.first);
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
 * @param {number} width
 * @param {number} height
 */
function newContext(width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * @param {HTMLImageElement} image
 * @param {number} width
 * @param {number} height
 * @param {boolean} cover
 */
function scaleImage(image, width, height, cover) {
    const context = newContext(width, height);
    const factor = Math.max(width / image.width, height / image.height);
    const [w, h] = cover ? [image.width * factor, image.height * factor] : [width, height];
    context.imageSmoothingQuality = "high";
    context.drawImage(image, (width - w) / 2, (height - h) / 2, w, h);
    return context.getImageData(0, 0, width, height).data;
}

/**
 * @param {string} key
 * @param {number} width
 * @param {number} height
 * @param {boolean} cover
 * @returns {Uint8ClampedArray}
 */
function scale(key, width, height, cover) {
    const image = opened.get(key);
    try {
        if (image instanceof Image)
            return scaleImage(image, width, height, cover);
    } catch (error) {
        // Browsers keep to themselves the pixels of an SVG file that holds HTML.
    }
    const context = newContext(width, height);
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

host.filmLength = path => {
    const video = films.get(keyAt(path));
    return video ? Math.min(Math.round(video.duration * 1000), 1 << 30) : 0;
};

host.drawFilm = (path, time, width, height, pixels) => {
    playing = core.FS.analyzePath(core.UTF8ToString(path)).exists ? films.get(keyAt(path)) : playing;
    if (playing)
        core.HEAPU8.set(filmFrame(playing, time / 1000, width, height), pixels);
};

host.rewindFilm = () => playing && rewindFilm(playing);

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

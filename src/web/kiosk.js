// The running kiosk: its canvas, its clock, and the fingers and keys that reach it.
import { call, core, host, query } from "./core.js";
import { element } from "./dom.js";
import { allowSound, playSound } from "./sound.js";
import { prepareSpeech } from "./speech.js";

/**
 * The browser's names of keys, where the core's differ.
 * @type {Record<string, string>}
 */
const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", " ": "space" };
/** A tab that was hidden for longer goes on from where it was. */
const LONGEST_STEP = 120000;

const flags = new URLSearchParams(location.search);
export const isScript = flags.has("script");

export const canvas = element("canvas", { tabindex: 0, role: "application" });
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/**
 * The core's number for each pointer that is down.
 * @type {Map<number, number>}
 */
const fingers = new Map();
let tickedAt = 0;
let frame = 0;
let timer = 0;

host.show = (pixels, width, height, x, y, w, h) => {
    if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
    const all = new Uint8ClampedArray(core.HEAPU8.buffer, pixels, width * height * 4);
    context.putImageData(new ImageData(all, width), 0, 0, x, y, w, h);
};

function advance() {
    const elapsed = isScript ? 0 : Math.floor(performance.now() - tickedAt);
    tickedAt += elapsed;
    call("advance", Math.min(elapsed, LONGEST_STEP));
}

function tick() {
    if (canvas.clientWidth === 0)
        return;
    advance();
    call("draw", false);
    schedule();
}

/** A still screen sleeps, and so does one that is out of view. */
function schedule() {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    const wait = call("time_to_wait");
    if (isScript)
        call("draw", true);
    else if (wait < 20)
        frame = requestAnimationFrame(tick);
    else
        timer = window.setTimeout(() => (frame = requestAnimationFrame(tick)), wait - 16);
    playSound();
}

/**
 * Starts afresh, as after a power cut.
 * @param {string} settings the path of a kiosk.ini
 * @param {Size} size
 * @param {string} time local, or "" for the present
 * @param {boolean} asTable with four seats, whatever the settings say
 */
export function start(settings, size, time, asTable) {
    const seed = flags.get("seed") || String(crypto.getRandomValues(new Uint32Array(1))[0]);
    call("start", settings, size.width, size.height, seed, time, isScript ? -1 : Date.now(), asTable);
    fingers.clear();
    prepareSpeech();
    tickedAt = performance.now();
    call("draw", true);
    schedule();
}

/** @param {Size} size */
export function resize(size) {
    advance();
    call("resize", size.width, size.height);
    call("draw", true);
    schedule();
}

/**
 * Runs any command of docs/commands.md, and returns its reply.
 * @param {string} line
 * @returns {any}
 */
export function command(line) {
    advance();
    const reply = query("command", line);
    schedule();
    return reply;
}

/**
 * Goes on to one of the day's slides. The kiosk must just have started.
 * @param {number} place among them
 */
export function skipToSlide(place) {
    call("skip_to_slide", place);
    schedule();
}

/** @param {PointerEvent} event */
function placeOf(event) {
    const box = canvas.getBoundingClientRect();
    /** @type {(offset: number, shown: number, side: number) => string} */
    const inside = (offset, shown, side) => Math.max(0, Math.min(side - 1, offset / shown * side)).toFixed(1);
    return `${inside(event.clientX - box.x, box.width, canvas.width)} ` +
        inside(event.clientY - box.y, box.height, canvas.height);
}

canvas.addEventListener("pointerdown", event => {
    if (event.button !== 0)
        return;
    let finger = 0;
    while (Array.from(fingers.values()).includes(finger))
        finger++;
    fingers.set(event.pointerId, finger);
    canvas.setPointerCapture(event.pointerId);
    command(`down ${finger} ${placeOf(event)}`);
});

canvas.addEventListener("pointermove", event => {
    if (fingers.has(event.pointerId))
        command(`move ${fingers.get(event.pointerId)} ${placeOf(event)}`);
});

for (const kind of ["up", "cancel"])
    canvas.addEventListener(`pointer${kind}`, event => {
        const { pointerId } = /** @type {PointerEvent} */ (event);
        allowSound();
        if (fingers.has(pointerId))
            command(`${kind} ${fingers.get(pointerId)}`);
        fingers.delete(pointerId);
    });

// The staff's corner is held for seconds.
canvas.addEventListener("contextmenu", event => event.preventDefault());

canvas.addEventListener("keydown", event => {
    // Shift and Tab is the way out.
    if (event.ctrlKey || event.altKey || event.metaKey || (event.shiftKey && event.key === "Tab"))
        return;
    allowSound();
    if (event.repeat ? event.key in KEYS : command(`key ${KEYS[event.key] || event.key}`).ok)
        event.preventDefault();
});

new ResizeObserver(() => tickedAt && schedule()).observe(canvas);

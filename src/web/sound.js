// Plays what the core's mixer makes.
import { call, core } from "./core.js";

/** In seconds: enough to outlast a slow frame, and short enough for a tap to sound at once. */
const AHEAD = 0.09;

/** @type {AudioContext | null} */
let context = null;
let queuedUntil = 0;
let timer = 0;

/** A browser allows sound only after a touch or a key. */
export function allowSound() {
    context = context || new AudioContext({ sampleRate: call("sample_rate"), latencyHint: "interactive" });
    context.resume().then(playSound);
}

/** Call it whenever the kiosk may have something new to play. */
export function playSound() {
    clearTimeout(timer);
    if (!context || context.state !== "running" || document.hidden) {
        call("drop_sound");
        return;
    }
    const rate = context.sampleRate;
    const length = call("block_length");
    queuedUntil = Math.max(queuedUntil, Math.ceil((context.currentTime + 0.02) * rate));
    while (queuedUntil < (context.currentTime + AHEAD) * rate) {
        const block = call("mix") / 2;
        if (!block)
            return;
        const buffer = context.createBuffer(2, length, rate);
        for (const channel of [0, 1])
            buffer.getChannelData(channel).forEach((_, i, samples) => {
                samples[i] = core.HEAP16[block + 2 * i + channel] / 32768;
            });
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        source.start(queuedUntil / rate);
        queuedUntil += length;
    }
    timer = window.setTimeout(playSound, 15);
}

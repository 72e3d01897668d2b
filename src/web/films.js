// Plays films for the core, which takes each frame from a video element that nobody sees.

/** In milliseconds. A browser sends no event for some files that it cannot play. */
const LONGEST_WAIT = 10000;
/** In seconds. The element runs by itself, and is moved only if it is further from the core's time. */
const MOST_DRIFT = 0.5;

const canvas = document.createElement("canvas");

/**
 * @param {HTMLVideoElement} video
 * @param {string} event
 * @returns {Promise<boolean>}
 */
function reaches(video, event) {
    return new Promise(resolve => {
        video.addEventListener(event, () => resolve(true), { once: true });
        video.addEventListener("error", () => resolve(false), { once: true });
        setTimeout(resolve, LONGEST_WAIT, false);
    });
}

/**
 * @param {HTMLVideoElement} video
 * @param {number} width
 * @param {number} height
 */
function draw(video, width, height) {
    if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    context.drawImage(video, 0, 0, width, height);
    return context;
}

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<{video: HTMLVideoElement, first: Blob} | null>} with its first frame
 */
export async function openFilm(bytes) {
    const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, preload: "auto" });
    video.src = URL.createObjectURL(new Blob([bytes], { type: "video/mp4" }));
    let isOpen = await reaches(video, "loadeddata") && video.videoWidth > 0;
    // A recording that does not say how long it is tells once its end has been sought.
    for (const time of video.duration === Infinity ? [1e9, 0] : [0]) {
        video.currentTime = time;
        isOpen = isOpen && await reaches(video, "seeked");
    }
    /** @type {Blob | null} */
    const first = !isOpen ? null : await new Promise(resolve =>
        draw(video, video.videoWidth, video.videoHeight).canvas.toBlob(resolve, "image/jpeg"));
    if (!first)
        URL.revokeObjectURL(video.src);
    return first && { video, first };
}

/**
 * @param {HTMLVideoElement} video
 * @param {number} time in seconds
 * @param {number} width
 * @param {number} height
 */
export function filmFrame(video, time, width, height) {
    if (Math.abs(video.currentTime - time) > MOST_DRIFT && !video.seeking)
        video.currentTime = time;
    if (video.paused && !video.ended)
        video.play().catch(() => {});
    return draw(video, width, height).getImageData(0, 0, width, height).data;
}

/** @param {HTMLVideoElement} video */
export function rewindFilm(video) {
    video.pause();
    video.currentTime = 0;
}

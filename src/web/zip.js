// ZIP files: a browser can download only one file at a time, and has no packer of its own.

const LOCAL_HEADER = 0x04034b50;
const DIRECTORY_ENTRY = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const ENCRYPTED = 1;
const NAMES_IN_UTF8 = 0x800;
const DEFLATED = 8;

const remainders = Uint32Array.from({ length: 256 }, (_, byte) => {
    for (let bit = 0; bit < 8; bit++)
        byte = byte & 1 ? 0xedb88320 ^ byte >>> 1 : byte >>> 1;
    return byte;
});

/** @param {Uint8Array} bytes */
export function crc32(bytes) {
    let crc = ~0;
    for (let i = 0; i < bytes.length; i++)
        crc = remainders[(crc ^ bytes[i]) & 255] ^ crc >>> 8;
    return ~crc >>> 0;
}

/**
 * @param {Uint8Array} bytes
 * @param {"gzip" | "deflate-raw"} format
 * @param {number} limit it stops reading soon after so many bytes
 */
export async function inflate(bytes, format, limit = Infinity) {
    const stream = /** @type {ReadableStream<Uint8Array>} */ (new Response(bytes).body);
    const reader = stream.pipeThrough(new DecompressionStream(format)).getReader();
    const parts = [];
    let size = 0;
    for (let part; size <= limit && (part = (await reader.read()).value); size += part.length)
        parts.push(part);
    const whole = new Uint8Array(size);
    parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
    return whole;
}

/** @param {[number, number][]} fields each a size in bytes and a value, written low byte first */
function record(...fields) {
    return Uint8Array.from(fields.flatMap(([size, value]) =>
        Array.from({ length: size }, (_, byte) => value >>> 8 * byte & 255)));
}

/**
 * Nothing is compressed: nearly all of a kiosk's folder is pictures.
 * @param {Files} files
 */
export function packZip(files) {
    const now = new Date();
    const time = now.getHours() << 11 | now.getMinutes() << 5;
    const date = now.getFullYear() - 1980 << 9 | now.getMonth() + 1 << 5 | now.getDate();
    const body = [];
    const directory = [];
    let offset = 0;
    for (const [path, bytes] of files) {
        const name = new TextEncoder().encode(path);
        const shared = record([2, 10], [2, NAMES_IN_UTF8], [2, 0], [2, time], [2, date],
            [4, crc32(bytes)], [4, bytes.length], [4, bytes.length], [2, name.length], [2, 0]);
        body.push(record([4, LOCAL_HEADER]), shared, name, bytes);
        // Made "on Unix", as some unpackers believe the flag for UTF-8 only then.
        directory.push(record([4, DIRECTORY_ENTRY], [2, 0x314]), shared,
            record([2, 0], [2, 0], [2, 0], [4, 0o100644 << 16], [4, offset]), name);
        offset += 4 + shared.length + name.length + bytes.length;
    }
    const size = directory.reduce((sum, part) => sum + part.length, 0);
    const end = record([4, DIRECTORY_END], [4, 0], [2, files.size], [2, files.size], [4, size],
        [4, offset], [2, 0]);
    return new Blob([...body, ...directory, end], { type: "application/zip" });
}

/**
 * Throws if the file is damaged or has a password.
 * @param {Blob} file
 * @returns {Promise<import("./picking.js").Picked[]>}
 */
export async function listZip(file) {
    /** @type {(start: number, size: number) => Promise<DataView>} */
    const view = async (start, size) => new DataView(await file.slice(start, start + size).arrayBuffer());
    const tail = await view(Math.max(file.size - 0x10100, 0), 0x10100);
    let end = tail.byteLength - 22;
    while (tail.getUint32(end, true) !== DIRECTORY_END)
        end--;
    const directory = await view(tail.getUint32(end + 16, true), tail.getUint32(end + 12, true));
    const found = [];
    for (let next = 0; next < directory.byteLength;) {
        const at = next;
        /** @param {number} offset */
        const short = offset => directory.getUint16(at + offset, true);
        /** @param {number} offset */
        const long = offset => directory.getUint32(at + offset, true);
        if (long(0) !== DIRECTORY_ENTRY || short(8) & ENCRYPTED)
            throw new Error("no plain entry");
        const path = new TextDecoder().decode(new Uint8Array(directory.buffer, at + 46, short(28)));
        const read = async () => {
            const header = await view(long(42), 30);
            const start = long(42) + 30 + header.getUint16(26, true) + header.getUint16(28, true);
            const packed = new Uint8Array((await view(start, long(20))).buffer);
            const bytes = short(10) === DEFLATED ? await inflate(packed, "deflate-raw", long(24)) : packed;
            if (crc32(bytes) !== long(16))
                throw new Error("wrong checksum");
            return bytes;
        };
        if (!/[/\\]$/.test(path))
            found.push({ path: path.replace(/\\/g, "/"), size: long(24), read });
        next += 46 + short(28) + short(30) + short(32);
    }
    return found;
}

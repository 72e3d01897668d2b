/** What the core tells the page. src/platform/web writes it as JSON. */

/** A folder's files by their paths inside it. */
type Files = Map<string, Uint8Array>;

interface Offer { value: string; word: string }

interface Fault {
    text: string;
    warning: boolean;
    /** The setting that it is about, or null for a line that is none. */
    setting: string | null;
    /** The file that it is about, unless that is kiosk.ini. */
    file: string | null;
    line: number;
}

interface Setting {
    name: string;
    page: string;
    section: string;
    word: string;
    help: string;
    kind: "hours" | "list" | "switch" | "colour" | "file" | "folder" | "choice" | "text";
    /** In force, as an INI file has it. */
    value: string;
    value_word: string;
    /** As the file has it, right or wrong. */
    typed: string | null;
    preset: string;
    secret: boolean;
    takes_colour: boolean;
    offers: Offer[];
    endings: string[];
    /** The folder that it names, if it names one. */
    folder: string | null;
    /** All that it names. */
    files: string[];
}

interface Day { date: string; open: [number, number][] }
interface Slide { file: string; first: string; last: string; shows: boolean }

interface Pair {
    /** Null in a folder of pictures that lists none. In a deck.csv, the number of its row. */
    section: string | null;
    /** Null for a card of text. */
    pictures: (string | null)[];
    line: number;
}

interface Form {
    pages: string[];
    settings: Setting[];
    faults: Fault[];
    picture_endings: string[];
    slide_endings: string[];
    /** The local time to show, like 2027-01-04T09:00. */
    time: string;
    time_is_present: boolean;
    year: Day[];
    slides: Slide[];
    deck_ini: string | null;
    deck_sheet: string | null;
    /** The first after its table. */
    free_row: number;
    deck_back: string | null;
    /** By "SECTION]KEY". */
    deck_values: Record<string, string>;
    pairs: Pair[];
}

interface Words { language: string; languages: Offer[]; right_to_left: boolean; strings: Record<string, string> }
/** `ids` are the kiosk's own, and those of the kiosks that it replaced. */
interface Backup { name: string; ids: string[]; faults: Fault[] }
interface Size { width: number; height: number }

/** What the core asks of the page. src/platform/web/host.h explains each. */
interface Host {
    show(pixels: number, width: number, height: number, x: number, y: number, w: number, h: number): void;
    measurePicture(path: number, size: number): boolean;
    drawPicture(path: number, width: number, height: number, cover: number, pixels: number): void;
    filmLength(path: number): number;
    drawFilm(path: number, time: number, width: number, height: number, pixels: number): void;
    rewindFilm(): void;
    openMusic(path: number, play: number): boolean;
    readMusic(samples: number, count: number): void;
    speak(text: number, language: number, volume: number): void;
    hush(): void;
    isSpeaking(): boolean;
}

declare module "core" {
    export interface Core {
        ccall(name: string, result: string | null, types: string[], values: unknown[]): any;
        UTF8ToString(address: number): string;
        HEAPU8: Uint8Array;
        HEAP16: Int16Array;
        HEAP32: Int32Array;
        HEAPF32: Float32Array;
        ENV: Record<string, string>;
        FS: {
            readFile(path: string): Uint8Array;
            writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
            lookupPath(path: string): { node: { contents: Uint8Array } };
            analyzePath(path: string): { exists: boolean };
            readdir(path: string): string[];
            mkdirTree(path: string): void;
            rmdir(path: string): void;
            unlink(path: string): void;
        };
    }
    export default function create(options: object): Promise<Core>;
}

declare module "*.txt" { const text: string; export default text; }

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: "gzip" | "deflate-raw");
}

interface Window { puzzleKiosk?: { command(line: string): Promise<object> } }

// The operator's own deck, as a table of pairs with their names and facts.
import { editFile, nameOf } from "../core.js";
import { button, element, fill, select } from "../dom.js";
import { takingDrops } from "../dropping.js";
import { command } from "../kiosk.js";
import { pictureAddress } from "../media.js";
import { picker } from "../picking.js";
import { say } from "../words.js";

/** @typedef {import("../session.js").Session} Session */

/** The headings of a deck.csv. */
const CARD_KEYS = ["picture", "picture 2"];
/** Stands in a first card that has no text yet, since an empty row is no pair. */
const NO_TEXT = "?";
const SHEET = /\.(csv|tsv|txt|xlsx?|ods)$/i;

/** @type {(path: string) => Pair} */
const unlistedPair = path => ({ section: null, pictures: [path], line: 0 });

class Deck {
    /**
     * @param {Session} session
     * @param {string} setting
     */
    constructor(session, setting) {
        this.session = session;
        this.setting = setting;
        const { form } = session;
        const { folder, files } = session.setting(setting);
        this.folder = folder !== null ? folder : session.folder.freePath("", "cards");
        this.start = this.folder && `${this.folder}/`;
        /** A deck.ini that lists the pairs goes on doing so, and keeps its comments. */
        this.isIni = !form.deck_sheet && form.pairs.some(pair => pair.line > 0);
        this.file = (this.isIni ? form.deck_ini : form.deck_sheet) || `${this.start}deck.csv`;
        if (form.pairs.length === 0)
            form.pairs = files.filter(path => ![form.deck_ini, form.deck_sheet, form.deck_back].includes(path))
                .sort().map(unlistedPair);
        this.pairs = form.pairs;
    }

    /**
     * @param {string} section
     * @param {string | null} key null removes the section
     * @param {string} value
     */
    write(section, key, value) {
        const edit = this.isIni ? "edit_deck" : "edit_sheet";
        this.session.folder.change(this.setting,
            files => editFile(files, this.file, edit, section, key, value), `${section}]${key}`);
    }

    /**
     * @param {string} section
     * @param {(string | null)[]} pictures
     */
    writePictures(section, pictures) {
        const names = pictures.map(path => path && (path.startsWith(this.start) ? path.slice(this.start.length) : `../${path}`));
        if (this.isIni)
            this.write(section, "pictures",
                names.map(name => names.length > 1 && /[,;]/.test(String(name)) ? `"${name}"` : name).join(", "));
        else
            names.forEach((name, side) => name && this.write(section, CARD_KEYS[side], name));
    }

    freeSection() {
        for (let number = 1; this.isIni; number++)
            if (!this.pairs.some(pair => pair.section === `pair${number}`))
                return `pair${number}`;
        return String(this.session.form.free_row++);
    }

    /**
     * Once the deck's file lists one pair, it must list them all.
     * @param {string[]} pictures each for a new pair, unless a pair names it already
     */
    list(pictures = []) {
        this.pairs.push(...pictures.filter(path => !this.pairs.some(pair => pair.pictures.includes(path))).map(unlistedPair));
        for (const pair of this.pairs.filter(one => !one.section)) {
            pair.section = this.freeSection();
            this.writePictures(pair.section, pair.pictures);
        }
    }

    /** @param {Pair} pair */
    sectionOf(pair) {
        this.list();
        return String(pair.section);
    }

    deal() {
        return this.session.update(() => {
            this.session.restart();
            command("open memory");
        });
    }

    useFolder() {
        if (this.session.setting(this.setting).folder === null)
            this.session.folder.set(this.setting, this.folder);
        return this.deal();
    }

    /** @param {import("../picking.js").Picked[]} picked pictures, and perhaps a table that lists them */
    async add(picked) {
        const { folder, form } = this.session;
        const sheet = picked.find(file => SHEET.test(file.path));
        const paths = await folder.add(this.setting, this.folder, picked.filter(file => file !== sheet));
        if (sheet) {
            const [added] = await folder.add(this.setting, this.folder, [sheet]);
            const path = form.deck_sheet && /\.csv$/i.test(form.deck_sheet) ? form.deck_sheet : `${this.start}deck.csv`;
            folder.change(this.setting, files => added === path ||
                files.set(path, /** @type {Uint8Array} */ (files.get(added))).delete(added));
        } else {
            this.list(paths);
        }
        await this.useFolder();
    }

    addWords() {
        this.list();
        this.write(this.freeSection(), CARD_KEYS[0], NO_TEXT);
        return this.useFolder();
    }

    /**
     * @param {Pair} pair
     * @param {import("../picking.js").Picked} picked
     */
    async addPartner(pair, picked) {
        const paths = await this.session.folder.add(this.setting, this.folder, [picked]);
        this.writePictures(this.sectionOf(pair), [pair.pictures[0] || null, ...paths]);
        await this.deal();
    }

    /**
     * Its pictures go too: with no pair listed, any in the folder would be cards.
     * @param {Pair} pair
     */
    remove(pair) {
        this.write(this.sectionOf(pair), null, "");
        const unused = pair.pictures.flatMap(path => path || []).filter(path =>
            path.startsWith(this.start) && path !== this.session.form.deck_back &&
            !this.pairs.some(other => other !== pair && other.pictures.includes(path)));
        this.session.folder.change(this.setting, files => unused.forEach(path => files.delete(path)));
        this.deal();
    }
}

/**
 * @param {Session} session
 * @param {string} setting
 * @returns {import("./fields.js").Field}
 */
export function cardsControl(session, setting) {
    const deck = () => new Deck(session, setting);
    const accept = session.form.picture_endings.join();
    const list = element("ul", { class: "items" });
    const languages = element("label", { class: "row tight" });
    const words = button(say("add_words"), () => deck().addWords(), { "data-key": "add_words" });
    /** After the dot of a key, or "" for the words that every language falls back on. */
    let language = "";
    let shown = "";

    /**
     * @param {HTMLInputElement | HTMLTextAreaElement} input
     * @param {number} index of its pair
     * @param {string} key
     */
    const bind = (input, index, key) => {
        const least = key === CARD_KEYS[0] ? NO_TEXT : "";
        const value = session.form.deck_values[`${deck().pairs[index].section}]${key}`] || "";
        input.value = value === least ? "" : value;
        input.oninput = () => {
            const current = deck();
            current.write(current.sectionOf(current.pairs[index]), key, input.value.trim() ? input.value : least);
            session.updateSoon();
        };
        return input;
    };

    /** @type {(pair: Pair, index: number) => HTMLElement} */
    const row = (pair, index) => {
        const values = session.form.deck_values;
        const name = pair.pictures[0] ? nameOf(pair.pictures[0]) : String(pair.section);
        const inputs = /** @type {const} */ ([["name", "input"], ["fact", "textarea"]]).map(([part, tag]) =>
            bind(element(tag, { dir: "auto", "data-key": `pair.${index}.${part}`, maxlength: 4096,
                placeholder: (language && values[`${pair.section}]${part}`]) || say(part),
                "aria-label": `${say(part)}: ${name}` }),
            index, language ? `${part}.${language}` : part));
        const cards = CARD_KEYS.map((key, side) => {
            const path = pair.pictures[side];
            const address = path && pictureAddress(session.folder.files.get(path));
            return path ? element("span", { class: "thumbnail", title: nameOf(path) },
                address ? element("img", { src: address, alt: nameOf(path) }) : nameOf(path))
                : !deck().isIni && bind(element("textarea", { class: "card-text", dir: "auto", maxlength: 4096,
                    "data-key": `pair.${index}.card.${side}`, placeholder: say("card_text"),
                    "aria-label": `${say("card_text")} ${side + 1}: ${name}` }), index, key);
        });
        return element("li", {},
            element("div", { class: "pictures" }, cards, !pair.pictures[1] &&
                picker(`pair.${index}.partner`, say("partner"), { accept },
                    picked => deck().addPartner(deck().pairs[index], picked[0]))),
            element("div", {}, inputs),
            button(say("hours.remove"), () => deck().remove(deck().pairs[index]),
                { class: "link", "data-key": `pair.${index}.remove`, "aria-label": `${say("hours.remove")}: ${name}` }));
    };

    const update = () => {
        const { faults } = session.form;
        const { pairs, file, isIni } = deck();
        words.hidden = isIni;
        // Rows stay while they are typed in.
        if (shown !== (shown = JSON.stringify([language, isIni, pairs.map(pair => [pair.pictures[0], pair.pictures[1]])])))
            fill(list, pairs.map(row));
        const wrong = faults.filter(fault => fault.file === file && !fault.warning)
            .map(fault => pairs.filter(pair => pair.line <= fault.line).length - 1);
        Array.from(list.children, (item, index) => item.classList.toggle("wrong", wrong.includes(index)));
        const { offers, value } = session.setting("kiosk.languages");
        const used = offers.filter(offer => value.toLowerCase().split(", ").includes(offer.value));
        fill(languages, pairs.length > 0 && [say("facts_in"),
            select([{ value: "", word: say("every_language") }, ...used], language, chosen => {
                language = chosen;
                session.update(() => {});
            }, { "data-key": "facts_in" })]);
    };

    /** @type {import("../picking.js").Receiver} */
    const add = picked => deck().add(picked);
    const drop = element("div", { class: "drop" }, element("p", {}, say("drop_cards")),
        picker("cards", say("add_pictures"), { multiple: true, accept: `${accept},.csv` }, add), words);
    return { element: takingDrops(element("div", {}, drop, languages, list), add), update };
}

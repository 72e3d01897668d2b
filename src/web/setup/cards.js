// The operator's own deck, as a table of pairs with their names and facts.
import { editFile, nameOf } from "../core.js";
import { button, element, fill, select } from "../dom.js";
import { takingDrops } from "../dropping.js";
import { command } from "../kiosk.js";
import { pictureAddress } from "../media.js";
import { picker } from "../picking.js";
import { say } from "../words.js";

/** @typedef {import("../session.js").Session} Session */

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
        this.file = form.deck_file || `${this.start}deck.ini`;
        if (form.pairs.length === 0)
            form.pairs = files.filter(path => path !== form.deck_file && path !== form.deck_back).sort().map(unlistedPair);
        this.pairs = form.pairs;
    }

    /**
     * @param {string} section
     * @param {string | null} key null removes the section
     * @param {string} value
     */
    write(section, key, value) {
        this.session.folder.change(this.setting,
            files => editFile(files, this.file, "edit_deck", section, key, value), `${section}]${key}`);
    }

    /**
     * @param {string} section
     * @param {string[]} pictures
     */
    writePictures(section, pictures) {
        this.write(section, "pictures", pictures.map(path => {
            const name = path.startsWith(this.start) ? path.slice(this.start.length) : `../${path}`;
            return pictures.length > 1 && /[,;]/.test(name) ? `"${name}"` : name;
        }).join(", "));
    }

    /**
     * Once deck.ini lists one pair, it must list them all.
     * @param {string[]} pictures each for a new pair
     */
    list(pictures = []) {
        this.pairs.push(...pictures.map(unlistedPair));
        let number = 0;
        for (const pair of this.pairs.filter(one => !one.section)) {
            do
                pair.section = `pair${++number}`;
            while (this.pairs.some(other => other !== pair && other.section === pair.section));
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

    /** @param {import("../picking.js").Picked[]} picked */
    async add(picked) {
        const { session, setting } = this;
        this.list(await session.folder.add(setting, this.folder, picked));
        if (session.setting(setting).folder === null)
            session.folder.set(setting, this.folder);
        await this.deal();
    }

    /**
     * @param {Pair} pair
     * @param {import("../picking.js").Picked} picked
     */
    async addPartner(pair, picked) {
        const paths = await this.session.folder.add(this.setting, this.folder, [picked]);
        this.writePictures(this.sectionOf(pair), [pair.pictures[0], ...paths]);
        await this.deal();
    }

    /**
     * Its pictures go too: with no pair listed, any in the folder would be cards.
     * @param {Pair} pair
     */
    remove(pair) {
        this.write(this.sectionOf(pair), null, "");
        const unused = pair.pictures.filter(path => path.startsWith(this.start) && path !== this.session.form.deck_back &&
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
    /** After the dot of a key, or "" for the words that every language falls back on. */
    let language = "";
    let shown = "";

    /** @type {(pair: Pair, index: number) => HTMLElement} */
    const row = (pair, index) => {
        const values = session.form.deck_values;
        const name = nameOf(pair.pictures[0] || String(pair.section));
        const inputs = /** @type {const} */ ([["name", "input"], ["fact", "textarea"]]).map(([part, tag]) => {
            const key = language ? `${part}.${language}` : part;
            const input = element(tag, { dir: "auto", "data-key": `pair.${index}.${part}`, maxlength: 4096,
                placeholder: (language && values[`${pair.section}]${part}`]) || say(part), "aria-label": `${say(part)}: ${name}`,
                oninput: () => {
                    const current = deck();
                    current.write(current.sectionOf(current.pairs[index]), key, input.value);
                    session.updateSoon();
                } });
            input.value = values[`${pair.section}]${key}`] || "";
            return input;
        });
        const pictures = pair.pictures.map(path => {
            const address = pictureAddress(session.folder.files.get(path));
            return element("span", { class: "thumbnail", title: nameOf(path) },
                address ? element("img", { src: address, alt: nameOf(path) }) : nameOf(path));
        });
        return element("li", {},
            element("div", { class: "pictures" }, pictures, pictures.length === 1 &&
                picker(`pair.${index}.partner`, say("partner"), { accept },
                    picked => deck().addPartner(deck().pairs[index], picked[0]))),
            element("div", {}, inputs),
            button(say("hours.remove"), () => deck().remove(deck().pairs[index]),
                { class: "link", "data-key": `pair.${index}.remove`, "aria-label": `${say("hours.remove")}: ${name}` }));
    };

    const update = () => {
        const { faults, deck_file: file } = session.form;
        const { pairs } = deck();
        // Rows stay while they are typed in.
        if (shown !== (shown = JSON.stringify([language, pairs.map(pair => pair.pictures)])))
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
        picker("cards", say("add_pictures"), { multiple: true, accept }, add));
    return { element: takingDrops(element("div", {}, drop, languages, list), add), update };
}

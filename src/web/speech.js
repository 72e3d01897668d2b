// Says what the kiosk says, with the browser's own voices.
import { core, host } from "./core.js";

/**
 * The voices' tags, where a table's code is too wide or is not one of them.
 * @type {Record<string, string>}
 */
const REGIONS = { "en": "en-gb", "pt": "pt-br", "zh": "zh-cn", "zh-Hant": "zh-tw" };

/**
 * The others send their text to a server.
 * @param {string} language
 */
function localVoice(language) {
    const voices = speechSynthesis.getVoices().filter(voice => voice.localService);
    /** @type {(tag: string) => SpeechSynthesisVoice | undefined} */
    const find = tag => voices.find(voice => `${voice.lang.toLowerCase().replace("_", "-")}-`.startsWith(`${tag}-`));
    return find(REGIONS[language] || language) || find(language.split("-")[0]);
}

const canSpeak = "speechSynthesis" in window;

/** A browser lists its voices only some time after the first question. */
export function prepareSpeech() {
    if (canSpeak)
        speechSynthesis.getVoices();
}

host.isSpeaking = () => canSpeak && speechSynthesis.speaking;

host.hush = () => {
    if (canSpeak)
        speechSynthesis.cancel();
};

host.speak = (text, language, volume) => {
    const voice = canSpeak && localVoice(core.UTF8ToString(language));
    if (!voice)
        return;
    // Some voices take these for commands or markup.
    const utterance = new SpeechSynthesisUtterance(core.UTF8ToString(text).replace(/[[\]]/g, " ").replace(/</g, "＜"));
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, volume }));
};

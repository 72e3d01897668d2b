#include "seat/speech/narrator.h"

#include "text/builtin_strings.h"

#include <glib.h>

/* In bytes. Past this, what comes by itself cuts the old text off. */
enum { LONGEST_QUEUE = 4000 };

const char *spoken_language(const char *code)
{
    const struct builtin_strings *table = builtin_strings_for(code);
    /* espeak-ng leaves out Hebrew's vowels, and spells Thai letter by letter. */
    return table && !g_strv_contains(WORDS("he", "th"), table->code) ? table->code : NULL;
}

void narrator_ask(struct narrator *narrator, enum query query, struct control_key subject)
{
    narrator->query = query;
    narrator->subject = subject;
}

void narrator_cut(struct narrator *narrator)
{
    narrator->number++;
    narrator->is_cut = true;
    narrator->ends_at = LONG_AGO;
}

struct utterance narrator_utterance(const struct narrator *narrator)
{
    /* A step is 3 dB. */
    float loudness = powf(10, 0.15f * (float)(narrator_step(narrator) - LOUDEST_STEP));
    return (struct utterance){narrator->number, narrator->is_cut ? NULL : narrator->text.data,
                              narrator->language, .loudness = loudness};
}

void narrator_clear(struct narrator *narrator)
{
    buffer_free(&narrator->told_contents);
    buffer_free(&narrator->text);
    buffer_free(&narrator->news);
    *narrator = (struct narrator){.number = narrator->number + 1};
}

void narrator_say(struct narrator *narrator, const char *text, const char *language, msec now,
                  msec duration)
{
    if (!narrator_is_speaking(narrator, now) || narrator->language != language ||
        narrator->text.length > LONGEST_QUEUE) {
        narrator_cut(narrator);
        buffer_truncate(&narrator->text, 0);
    }
    buffer_printf(&narrator->text, "%s%s", narrator->text.length > 0 ? " " : "", text);
    narrator->language = language;
    narrator->is_cut = false;
    narrator->ends_at = later(narrator->ends_at, now) + duration;
}

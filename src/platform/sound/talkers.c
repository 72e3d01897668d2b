#include "platform/sound/talkers.h"

#include "base/geometry.h"
#include "base/message.h"
#include "base/phrase.h"

#include <errno.h>
#include <glib.h>

/* A first start from a slow card may take so long that it is reported, and still speak. */
enum { LATE_AFTER = 5 * SECOND, HUNG_AFTER = 20 * SECOND, LONGEST_PAUSE = 30 * SECOND };

bool utterance_copy(struct utterance *copy, const struct utterance *utterance)
{
    bool has_changed = copy->number != utterance->number || g_strcmp0(copy->text, utterance->text);
    char *text = copy->text;
    *copy = *utterance;
    copy->text = has_changed ? g_strdup(utterance->text) : text;
    if (has_changed)
        g_free(text);
    return has_changed;
}

void utterance_free(struct utterance *copy)
{
    g_clear_pointer(&copy->text, g_free);
}

static bool has_more(const struct talker *talker)
{
    return talker->utterance.text && talker->utterance.text[talker->begun];
}

static void drop(struct talker *talker)
{
    espeak_stop(&talker->espeak);
    talker->begun = talker->utterance.text ? strlen(talker->utterance.text) : 0;
}

static void note_busy(struct talkers *talkers)
{
    talkers->speech.is_busy = false;
    for (const struct talker *talker = talkers->items; talker < talkers->items + MOST_TALKERS;
         talker++)
        talkers->speech.is_busy |= talker->espeak.pid != 0 || has_more(talker);
    if (!talkers->speech.is_busy)
        talkers->read_at = 0;
}

static void warn(struct talkers *talkers, const char *cause)
{
    log_once(&talkers->warning, WORDED("fault.no_speech"),
             "speech: " ESPEAK " %s; the games go on without speech", cause);
}

static struct phrase cannot_start(int failure)
{
    return failure == ENOENT ? phrase_format("is not installed")
                             : phrase_format("cannot be started (%s)", g_strerror(failure));
}

/* One text may have been to blame, so the next is tried at once. After that the pauses double. */
static void fail(struct talkers *talkers, struct talker *talker, const char *cause)
{
    drop(talker);
    warn(talkers, cause);
    talkers->failures = min_int(talkers->failures + 1, 10);
    talkers->silent_for = 0;
    talkers->retry_at =
        talkers->now + earlier(((msec)SECOND << (talkers->failures - 1)) - SECOND, LONGEST_PAUSE);
}

static void begin(struct talkers *talkers, struct talker *talker)
{
    const struct utterance *utterance = &talker->utterance;
    const char *text = utterance->text + talker->begun;
    drop(talker);
    talker->earlier = talker->later = talker->between = 0;
    if (talkers->now < talkers->retry_at)
        return;
    int failure =
        espeak_start(&talker->espeak, utterance->language, (int)(talker - talkers->items), text);
    if (failure)
        fail(talkers, talker, cannot_start(failure).text);
}

/* Returns false if there is none just now. */
static bool take_sample(struct talkers *talkers, struct talker *talker)
{
    float sample;
    enum espeak_result result =
        espeak_read(&talker->espeak, talkers->waits ? LATE_AFTER : 0, &sample);
    if (result == ESPEAK_SAMPLE) {
        talker->earlier = talker->later;
        talker->later = sample;
        talkers->silent_for = 0;
    } else if (result == ESPEAK_FAILED) {
        fail(talkers, talker, "failed");
    } else if (result == ESPEAK_DONE) {
        talkers->failures = 0;
        if (log_once_reset(&talkers->warning))
            log_info("speech: it works again");
    } else if (talkers->waits || talkers->silent_for >= MILLISECONDS(HUNG_AFTER)) {
        fail(talkers, talker, "does not answer");
        /* Each try would hold the script up. */
        talkers->retry_at = talkers->waits ? NEVER : talkers->retry_at;
    } else if (talkers->silent_for >= MILLISECONDS(LATE_AFTER)) {
        warn(talkers, "does not answer");
    }
    return result == ESPEAK_SAMPLE;
}

static void add_talker(struct talkers *talkers, struct talker *talker, struct stereo *frames)
{
    struct stereo gain = gain_from_side(talker->utterance.loudness, talker->utterance.side);
    for (int i = 0; i < MIXER_BLOCK; i++) {
        if (talker->between <= 0) {
            if (!take_sample(talkers, talker))
                return;
            talker->between += 1;
        }
        float sample = lerp(talker->later, talker->earlier, talker->between);
        frames[i].left += sample * gain.left;
        frames[i].right += sample * gain.right;
        talker->between -= (float)talker->espeak.rate / SAMPLE_RATE;
    }
}

/* A player who keeps cutting a hung run off must not hide it, so the silence adds up. */
static void add_block(struct speech *speech, struct stereo *frames)
{
    struct talkers *talkers = (struct talkers *)speech;
    usec now = clock_now();
    talkers->silent_for += talkers->read_at ? now - talkers->read_at : 0;
    for (struct talker *talker = talkers->items; talker < talkers->items + MOST_TALKERS; talker++) {
        if (talker->espeak.pid == 0 && has_more(talker))
            begin(talkers, talker);
        if (talker->espeak.pid != 0)
            add_talker(talkers, talker, frames);
    }
    talkers->read_at = now;
    note_busy(talkers);
}

void talkers_init(struct talkers *talkers, bool waits)
{
    *talkers = (struct talkers){.speech.add_block = add_block, .waits = waits};
}

void talkers_free(struct talkers *talkers)
{
    talkers_drop(talkers);
    for (int i = 0; i < MOST_TALKERS; i++)
        utterance_free(&talkers->items[i].utterance);
}

void talkers_check(struct talkers *talkers)
{
    g_autofree char *path = g_find_program_in_path(ESPEAK);
    if (!path)
        warn(talkers, cannot_start(ENOENT).text);
}

void talkers_follow(struct talkers *talkers, const struct audio_request *request)
{
    talkers->now = request->now;
    for (int i = 0; i < MOST_TALKERS; i++) {
        struct talker *talker = &talkers->items[i];
        const struct utterance *utterance = &request->speech[i];
        const char *old = talker->utterance.text;
        if (utterance->number != talker->utterance.number || !utterance->text ||
            (old && !g_str_has_prefix(utterance->text, old))) {
            espeak_stop(&talker->espeak);
            talker->begun = 0;
        }
        utterance_copy(&talker->utterance, utterance);
    }
    note_busy(talkers);
}

void talkers_drop(struct talkers *talkers)
{
    for (int i = 0; i < MOST_TALKERS; i++)
        drop(&talkers->items[i]);
    note_busy(talkers);
}

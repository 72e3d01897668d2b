/* Gives a mixer what the seats say, through espeak-ng. Only one thread may use it. */
#pragma once

#include "audio/mixer.h"
#include "base/log.h"
#include "platform/clock.h"
#include "platform/sound/espeak.h"

struct talker {
    struct utterance utterance; /* its text is a copy */
    size_t begun;               /* how much of that a run has been given */
    struct espeak espeak;
    float earlier, later, between; /* two samples, and the share of the first */
};

/* It must not move. */
struct talkers {
    struct speech speech;
    struct talker items[MOST_TALKERS];
    bool waits;         /* for each sample, since a script's time stands still */
    msec now, retry_at; /* on the kiosk's clock */
    int failures;       /* in a row */
    usec silent_for;    /* while runs were waited for, since the last sample */
    usec read_at;       /* the last block; 0 after a pause */
    struct log_once warning;
};

void talkers_init(struct talkers *talkers, bool waits);
void talkers_free(struct talkers *talkers);
/* Warns now if espeak-ng is missing, and not when a visitor needs it. */
void talkers_check(struct talkers *talkers);
void talkers_follow(struct talkers *talkers, const struct audio_request *request);
/* Forgets what is still to be said, for when there is nowhere to play it. */
void talkers_drop(struct talkers *talkers);

/* These two are for a copy that owns its text. The first returns whether it has changed. */
bool utterance_copy(struct utterance *copy, const struct utterance *utterance);
void utterance_free(struct utterance *copy);

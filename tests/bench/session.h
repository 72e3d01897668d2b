/* A kiosk that is driven at 60 frames a second, and what each frame costs its main thread. */
#pragma once

#include "gfx/scanout.h"
#include "kiosk/kiosk.h"

enum { ROUNDS = 3, MOST_BEATS = 12000 };

struct variant {
    const char *name;
    int width, height; /* of the panel */
    int quarter_turns;
    enum pixel_format format;
    bool alone;    /* without helper threads */
    bool is_table; /* four seats, two of them turned */
};

/* All that happens in a sixtieth of a second: input, the update, the display list, the diff, the
 * painting and the copy into the older of two scan-out buffers. */
struct beat {
    double times[ROUNDS];
    int64_t allocations, input_allocations;
    bool has_frame, in_move;
    struct phrase after; /* the last command */
};

struct recording {
    int count;
    struct beat beats[MOST_BEATS];
};

struct session {
    struct job_runner runner; /* holds the painter's job until the frame has ended */
    const struct variant *variant;
    struct kiosk *kiosk;
    struct recording *recording;
    int round;
    bool in_move;

    struct worker *worker;
    struct job *held;
    bool is_working;
    struct scanout buffers[2];
    struct damage stale[2];
    int64_t beats;
    int frames;
    struct beat next; /* what has been spent since the last one */
};

/* Shows the first frame, which is part of the start and is not recorded. */
void session_open(struct session *session, const struct variant *variant, const char *game);
void session_close(struct session *session);
/* The beats that follow go into `recording`, from its start. */
void session_record(struct session *session, struct recording *recording, int round);
/* Ends the program if the command fails. */
void session_command(struct session *session, const char *command);
void session_wait(struct session *session, msec duration);
/* With no frames, and untimed. */
void session_skip(struct session *session, msec duration);

#include "ui/counter.h"

#include "ui/label.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ROLL_TIME = 220 };

struct phrase counter_text(const struct counter *counter)
{
    if (counter->value < 0)
        return phrase_format("…");
    if (counter->out_of > 0)
        return phrase_format("%" PRId64 "/%d", counter->value, counter->out_of);
    return phrase_format("%" PRId64, counter->value);
}

void counter_tell(const struct counter *counter, struct buffer *out)
{
    if (!counter->label || counter->value < 0)
        return;
    tell_sentence(out, JOINED(MESSAGE(counter->label), ": ",
                              counter->out_of > 0
                                  ? MESSAGE("say.out_of", counter->value, counter->out_of)
                                  : JOINED(counter->value)));
}

void roller_set(struct roller *roller, const char *text, msec now, bool roll)
{
    if (!roll)
        roller->changed_at = LONG_AGO;
    if (strcmp(roller->text, text) == 0)
        return;
    memcpy(roller->previous, roller->text, sizeof(roller->text));
    snprintf(roller->text, sizeof(roller->text), "%s", text);
    roller->changed_at = roll ? now : LONG_AGO;
}

void draw_roller(struct scene *scene, const struct roller *roller, struct rect room, float size,
                 argb colour)
{
    float t = ease_out(scene_effect(scene, roller->changed_at, ROLL_TIME));
    if (t >= 1) {
        draw_centred(scene, roller->text, room, size, colour);
        return;
    }
    canvas_push_clip(scene->canvas, room);
    draw_centred(scene, roller->previous, rect_moved(room, 0, -room.h * t), size,
                 colour_faded(colour, 1 - t));
    draw_centred(scene, roller->text, rect_moved(room, 0, room.h * (1 - t)), size, colour);
    canvas_pop(scene->canvas);
}

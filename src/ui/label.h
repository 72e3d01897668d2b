/* A line of text that always fits its room: it shrinks, and as a last resort ends in an ellipsis.
 */
#pragma once

#include "ui/scene.h"

#define SMALLEST_TEXT 9.0f

enum alignment { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct label_style {
    float size;
    argb colour;
    enum alignment alignment;
};

/* Centred between the top and bottom of `room`. Returns the width that it took. */
float draw_label(struct scene *scene, const char *text, struct rect room, struct label_style style);

/* How many bytes of `text`, up to `most` characters, fit `width` with `ending` after them. */
int label_fitting_length(struct typesetter *type, const char *text, int most, float size,
                         float width, const char *ending);

static inline float draw_centred(struct scene *scene, const char *text, struct rect room,
                                 float size, argb colour)
{
    return draw_label(scene, text, room, (struct label_style){size, colour, ALIGN_CENTRE});
}

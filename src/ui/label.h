/* Text that always fits its room: it shrinks, wraps, and as a last resort ends in an ellipsis. */
#pragma once

#include "ui/scene.h"

#define SMALLEST_TEXT 11.0f

/* The start is the left, unless the scene is mirrored. */
enum alignment { ALIGN_START, ALIGN_CENTRE, ALIGN_END };

struct label_style {
    float size;
    argb colour;
    enum alignment alignment;
    argb outline; /* 0 for none */
};

/* `size`, or under Contrast the size whose capitals are 4.9 mm high, if that is larger. */
float label_size(const struct scene *scene, float size);
/* Of one line, with nothing to stop it. */
float label_width(const struct scene *scene, const char *text, float size);
/* Whether draw_label would show all of it. */
bool label_fits(const struct scene *scene, const char *text, struct rect room);
/* Centred between the top and bottom of `room`. Returns the width that it took. */
float draw_label(struct scene *scene, const char *text, struct rect room, struct label_style style);
/* One line of a layout of `text`, at exactly the style's size. */
void draw_label_line(struct scene *scene, const char *text, const struct text_layout *layout,
                     int line, struct rect room, struct label_style style);

static inline float draw_centred(struct scene *scene, const char *text, struct rect room,
                                 float size, argb colour)
{
    return draw_label(scene, text, room,
                      (struct label_style){size, colour, .alignment = ALIGN_CENTRE});
}

/* Centred, in the theme's colour for text, with a line around it that is `colour` made dark. */
float draw_outlined(struct scene *scene, const char *text, struct rect room, float size,
                    argb colour);

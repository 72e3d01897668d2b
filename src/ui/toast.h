/* A message that shows for a moment. */
#pragma once

#include "ui/scene.h"

/* {0} is none. */
struct toast {
    const char *message; /* a string's key */
    msec from, until;
};

/* The same message again only stays longer. */
void toast_show(struct toast *toast, const char *message, msec from, msec duration);
void toast_end(struct toast *toast, msec now);
/* It rests a little above `floor`. */
void toast_draw(const struct toast *toast, struct scene *scene, float floor);
/* Text in the look of a toast, centred on `y`. */
void draw_notice(struct scene *scene, const char *text, float y, float opacity);

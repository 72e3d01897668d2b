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
/* From 0 to 1. */
float toast_presence(const struct toast *toast, struct scene *scene);
void toast_draw(const struct toast *toast, struct scene *scene, struct rect room);
/* Text in the look of a toast, in the middle of `room`. */
void draw_notice(struct scene *scene, const char *text, struct rect room, float opacity);

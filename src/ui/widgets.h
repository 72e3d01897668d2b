/* Keys, counters and rings: the parts that every screen shares. */
#pragma once

#include "ui/icons.h"
#include "ui/label.h"

struct key_look {
    enum icon icon;
    const char *word; /* under the icon where there is room; alone if there is no icon */
    argb colour;      /* of its face; 0 is white */
    bool dimmed;      /* it has nothing to do just now */
    bool word_first;  /* with room for only one of the two, it shows the word */
};

/* Draws a key, sunk if a finger is on `target`. Returns the square that its icon has. */
struct rect draw_key(struct scene *scene, struct rect rect, struct target_key target,
                     struct key_look look);
/* A key whose word is a language's name, in that language's own letters. */
void draw_language_key(struct scene *scene, struct rect rect, struct target_key target,
                       struct key_look look, const struct strings *language);
/* Where an icon and its word go on a face of this size. `word` is empty if there is no room. */
void key_contents(const struct scene *scene, struct rect face, const char *text, struct rect *icon,
                  struct rect *word);
void draw_key_word(struct scene *scene, const char *word, struct rect room, argb colour);
float key_radius(struct rect rect);
argb key_side(argb face);
/* A colour for text with a contrast of at least 4.5 to 1. */
argb ink_on(argb background);

/* Two beats of a ring that widens from `rect`, to catch the eye, and then nothing. */
void draw_pulse(struct scene *scene, struct rect rect, float radius, msec since);
void draw_focus_ring(struct scene *scene, struct rect rect);

/* A number that rolls to each new value. Starts as {0}. */
struct roller {
    char text[24], previous[24];
    msec changed_at;
};

void roller_set(struct roller *roller, const char *text, msec now, bool roll);
void draw_roller(struct scene *scene, const struct roller *roller, struct rect room, float size,
                 argb colour);

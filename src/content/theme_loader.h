/* Reads a theme.ini over that of `worlds`, and finds the pictures that it names. */
#pragma once

#include "content/picture_cache.h"
#include "ui/theme.h"

struct theme_request {
    char name[LONGEST_SETTING + 1]; /* a built-in theme's, or the path of a theme.ini */
    bool is_builtin;
    struct {
        const char *name;
        const struct setting_section *pieces;
    } games[MOST_WORLDS];
    int game_count;
    int width, height; /* of the screen */

    /* The operator's own, which outrank the theme's unless they are 0. */
    argb accent, backdrop;
    struct picture *background;
};

bool theme_is_builtin(const char *name);
/* It always gives a whole theme: what has a fault is as in `worlds`. With a cache it blocks, and
 * belongs in a job; without one, the operator's pictures are left out. */
struct theme *theme_load(const struct theme_request *request, struct picture_cache *cache,
                         const atomic_bool *abandoned);
/* Takes NULL. */
void theme_destroy(struct theme *theme);

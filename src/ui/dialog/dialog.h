/* A card over the dimmed board: what it holds, where each part goes, and how it looks. Its keys are
 * the controls of GROUP_DIALOG. */
#pragma once

#include "ui/scene.h"

enum { MOST_STARS = 3 };

/* A panel beside or under the card. */
enum aside { ASIDE_NONE, ASIDE_IF_ROOM, ASIDE_NEEDED };

/* {0} is no dialog. */
struct dialog {
    int kind; /* its owner's number for it */
    struct tween presence;

    /* The owner fills these in each time that it settles. */
    const char *name;  /* in `state` */
    const char *title; /* a string's key */
    int64_t number;    /* for the title's "{}" */
    enum icon emblem;  /* under the title, unless it has art of its own or is a countdown */
    bool celebrates;
    bool is_scene;     /* it has a picture of its own, with no veil; its owner fades to that */
    bool is_dark;      /* its veil is as dark as if the game showed under it */
    bool is_choice;    /* its lit key is what is chosen now, and not the way on */
    bool has_tiles;    /* its keys are big pictures, and it lies at the foot of the screen */
    bool takes_swipes; /* from anywhere on it, its keys too */
    int stars;
    msec counts_from, counts_to;
    /* Optional. Draws in `art`, `shelf` and `aside`, of which the last two may be empty. */
    void (*draw_art)(const struct dialog *dialog, struct scene *scene);
    /* Optional, for one that has an aside and no art of its own. */
    void (*draw_aside)(const struct dialog *dialog, struct scene *scene);
    /* Optional, for one that has no card: it draws all of itself on the scenery, keys too. Its
     * owner places the keys, and sets `card` to the part in which a touch does not close it. */
    void (*draw)(const struct dialog *dialog, const struct controls *keys, struct scene *scene);
    const void *subject; /* for those three */
    enum aside wants_aside;
    msec shows_for;     /* before it takes a touch, if that is longer than it takes to arrive */
    struct rect corner; /* of the screen, where a key lies above it; or empty */

    float unit;
    struct rect card, star_room, ribbon, art, shelf, aside;
};

static inline bool dialog_is_open(const struct dialog *dialog)
{
    return dialog->kind != 0;
}

static inline bool dialog_hides_game(const struct dialog *dialog)
{
    return dialog->celebrates || dialog->draw;
}

/* Adds No and Yes. */
void dialog_add_answers(struct controls *keys, struct control_key no, struct control_key yes);
/* Places its keys too, of which it must have one at least. */
void dialog_arrange(struct dialog *dialog, struct controls *controls, const struct ui_scale *scale,
                    bool mirrored);
bool dialog_covers(const struct dialog *dialog, struct point point);

/* The time that is `delay` after it opened. A closing card shows everything at rest. */
msec dialog_after_opening(const struct dialog *dialog, msec delay);
struct point dialog_star_centre(const struct dialog *dialog, int star, bool mirrored);
/* How long after it opens a star lands. */
msec dialog_star_delay(int star);
/* Behind its art. It grows as the dialog comes, and so repaints little at first. */
void dialog_draw_glow(const struct dialog *dialog, float radius, float strength,
                      struct scene *scene);
/* Its ribbon and its stars, for one that draws itself. */
void dialog_draw_heading(const struct dialog *dialog, struct scene *scene);
void dialog_draw_emblem(enum icon icon, struct rect room, struct scene *scene);
/* These two draw nothing of a dialog that is not open. The rays lie behind a celebration. */
void dialog_draw_rays(const struct dialog *dialog, struct scene *scene);
void dialog_draw(const struct dialog *dialog, const struct controls *controls, struct scene *scene);

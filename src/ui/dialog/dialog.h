/* A card over the dimmed board: what it holds, where each part goes, and how it looks. */
#pragma once

#include "ui/icons.h"
#include "ui/scene.h"

enum { MOST_DIALOG_BUTTONS = 24, MOST_STARS = 3 };

struct dialog_button {
    struct target_key key;
    char id[LONGEST_TARGET_ID + 1];
    char word[24];                  /* a string's key */
    const struct strings *language; /* in place of a word and an icon: its name */
    enum icon icon;
    /* For ICON_OWN and ICON_PICTURE. */
    void (*draw_icon)(const struct dialog_button *button, struct scene *scene, struct rect room);
    const void *context;
    bool primary, costs;
    bool has_focus; /* at first; if none has, the primary one does */
    struct rect rect;
};

/* A panel beside or under the card. */
enum aside { ASIDE_NONE, ASIDE_IF_ROOM, ASIDE_NEEDED };

/* {0} is no dialog. */
struct dialog {
    const char *name;  /* in `state` */
    int kind;          /* for its owner to tell it by */
    const char *title; /* a string's key */
    int64_t number;    /* for the title's "{}" */
    enum icon emblem;  /* under the title, unless it has art of its own or is a countdown */
    bool celebrates;
    bool is_choice; /* its primary button is what is chosen now */
    int stars;
    msec counts_from, counts_to;
    /* Optional. Draws in `art`, `shelf` and `aside`, of which the last two may be empty. */
    void (*draw_art)(const struct dialog *dialog, struct scene *scene);
    const void *context; /* for `draw_art` */
    enum aside wants_aside;
    struct dialog_button buttons[MOST_DIALOG_BUTTONS];
    int button_count;
    msec shows_for; /* before it takes a touch, if that is longer than it takes to arrive */
    struct tween presence;

    float unit;
    struct rect card, star_room, ribbon, art, shelf, aside;
};

static inline bool dialog_is_open(const struct dialog *dialog)
{
    return dialog->name != NULL;
}

struct dialog_button *dialog_add_button(struct dialog *dialog, struct target_key key,
                                        const char *id, const char *word, enum icon icon);
struct dialog dialog_question(const char *title, enum icon emblem, struct target_key no,
                              struct target_key yes);
void dialog_list_targets(const struct dialog *dialog, struct targets *targets);
bool dialog_covers(const struct dialog *dialog, struct point point);

void dialog_arrange(struct dialog *dialog, const struct ui_scale *scale, bool mirrored);
/* The time that is `delay` after it opened. A closing card shows everything at rest. */
msec dialog_after_opening(const struct dialog *dialog, msec delay);
struct point dialog_star_centre(const struct dialog *dialog, int star, bool mirrored);
/* How long after it opens a star lands. */
msec dialog_star_delay(int star);
void dialog_draw_emblem(enum icon icon, struct rect room, struct scene *scene);
/* Behind a celebration. It takes a dialog that is not open, too. */
void dialog_draw_rays(const struct dialog *dialog, struct scene *scene);
void dialog_draw(const struct dialog *dialog, struct scene *scene);

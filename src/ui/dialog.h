/* A card over the dimmed board: what it holds, where each part goes, and how it looks. */
#pragma once

#include "ui/counter.h"
#include "ui/scene.h"

enum { MOST_DIALOG_BUTTONS = 24, MOST_STARS = 3 };

struct dialog_button {
    struct target_key key;
    char id[LONGEST_TARGET_ID + 1];
    char word[24];                  /* a string's key */
    const struct strings *language; /* in place of a word and an icon: its name */
    enum icon icon;
    void (*draw_icon)(struct scene *scene, struct rect square); /* for ICON_OWN */
    bool primary;
    struct rect rect;
};

/* {0} is no dialog. */
struct dialog {
    const char *name;  /* in `state` */
    int kind;          /* for its owner to tell it by */
    const char *title; /* a string's key */
    int64_t number;    /* for the title's "{}" */
    enum icon emblem;  /* under the title, unless it is a result or a countdown */
    bool is_result, celebrates;
    bool is_choice; /* its primary button is what is chosen now */
    int stars;
    msec counts_from, counts_to;
    struct counter counters[MOST_COUNTERS];
    struct dialog_button buttons[MOST_DIALOG_BUTTONS];
    int button_count;
    msec stays_for; /* until then, a tap beside it does not close it */
    struct tween presence;

    float unit;
    struct rect card, star_room, ribbon, art, counter_rooms[MOST_COUNTERS];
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
void dialog_arrange(struct dialog *dialog, const struct ui_scale *scale, bool mirrored);
/* How long after it opens a star lands. */
msec dialog_star_delay(int star);
/* Behind a celebration. It takes a dialog that is not open, too. */
void dialog_draw_rays(const struct dialog *dialog, struct scene *scene);
void dialog_draw(const struct dialog *dialog, struct scene *scene);

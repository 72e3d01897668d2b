/* A card over the dimmed board: what it holds, where each part goes, and how it looks. */
#pragma once

#include "games/registry.h"

enum dialog_kind {
    DIALOG_NONE,
    DIALOG_IDLE,
    DIALOG_CONFIRM,
    DIALOG_LEVEL,
    DIALOG_PLAYERS,
    DIALOG_RESULT,
    DIALOG_TURN_LIMIT,
    DIALOG_CLOSING,
    DIALOG_RESET_SCORES,
    DIALOG_SHUT_DOWN,
};

enum { MOST_DIALOG_BUTTONS = LEVEL_COUNT };

struct dialog_button {
    struct target_key key;
    char id[24];
    char word[24]; /* a string's key */
    enum icon icon;
    const struct game *game; /* whose icon it shows instead */
    bool primary;
    struct rect rect;
};

struct dialog {
    enum dialog_kind kind;
    const char *title; /* a string's key */
    int64_t number;    /* for the title's "{}" */
    enum icon emblem;  /* above the title, unless there are stars or a countdown */
    int stars;
    msec counts_from, counts_to;
    struct counter counters[MOST_COUNTERS];
    struct dialog_button buttons[MOST_DIALOG_BUTTONS];
    int button_count;
    struct tween presence;

    float unit;
    struct rect card, art, title_room, counter_rooms[MOST_COUNTERS];
};

const char *dialog_name(enum dialog_kind kind);
struct dialog_button *dialog_add_button(struct dialog *dialog, struct target_key key,
                                        const char *id, const char *word, enum icon icon);
void dialog_arrange(struct dialog *dialog, const struct ui_scale *scale);
void dialog_draw(const struct dialog *dialog, struct scene *scene);
/* A counter's value as it is shown. */
struct phrase counter_text(const struct counter *counter);

/* The keyboard's focus, which moves among a screen's targets or those of the dialog over it. */
#pragma once

#include "ui/activation.h"
#include "ui/dialog/dialog.h"

struct focus_place {
    struct target_key key;
    struct point at; /* to find a neighbour when its target goes */
};

/* Starts as {0}. */
struct focus {
    bool visible; /* once a key has been used */
    bool on_buttons;
    struct focus_place places[2]; /* on the board, and among the buttons */
    int in_dialog;                /* a button; -1 for the primary one */
};

/* Returns false while there is no ring to show. */
bool focus_find(const struct focus *focus, const struct dialog *dialog,
                const struct target_groups *groups, struct target *focused);
struct activation focus_press(struct focus *focus, const struct dialog *dialog,
                              const struct target_groups *groups, int key);

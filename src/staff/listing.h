/* Entries of text, each wrapped and on a plate, over as many sheets as they need. */
#pragma once

#include "staff/menu.h"

/* A detail has the colour of what is wrong, and no icon. */
enum entry_style { ENTRY_FINE, ENTRY_ABSENT, ENTRY_WRONG, ENTRY_DETAIL, ENTRY_PLAIN };

/* Starts as {0}. */
struct listing {
    struct buffer entries; /* each is its style, its text and a zero byte */
};

void listing_add(struct listing *listing, enum entry_style style, const char *text);
/* In the menu's language, as far as its table goes. */
void listing_add_faults(struct listing *listing, const struct faults *faults,
                        const struct menu *menu);
void listing_free(struct listing *listing);
/* In the layout's body. */
void listing_arrange(const struct listing *listing, struct staff_layout *layout);
void listing_draw(const struct listing *listing, const struct staff_layout *layout,
                  struct scene *scene);

/* Checks that all on a screen fits, and can be read and touched. */
#pragma once

#include "unit/support/test_kiosk.h"

#define PLAIN                                                                                       \
    "[kiosk]\nask_who = yes\npin = 123456789012\nhours = Mon 09:00-17:00\n[brand]\ntitle = Musée " \
    "des Enfants "                                                                                  \
    "儿童馆\n"
#define LARGEST                                                                                    \
    PLAIN "[sort]\nrules = match\ncolours = 11\ncapacity = 8\nspare = 3\n[memory]\ncards = "       \
          "48\n[2048]\nsize = 8\n"

/* `where` begins the message of a failure. */
void check_screen(struct kiosk *kiosk, const struct strings *english, const char *where);
/* Only that no text is cut, or lacks a glyph. */
void check_text_is_whole(struct kiosk *kiosk, const char *where);

/* The files that belong to a folder which a setting names: a theme's or a deck's INI file with the
 * pictures that it names, which need not be in that folder, or else the pictures in it. */
#pragma once

#include "config/settings.h"

/* Gets the path of a file that exists. `named_at` has no source unless an INI file names it. */
typedef void content_visitor(void *context, const char *path, struct place named_at);

struct content_search {
    content_visitor *visit;
    void *context;
    bool follow_links;
    struct faults *passed_over; /* gets a warning for each file that is no picture */
};

/* `folder` is what the setting names. Returns 0, or an errno value as folder_walk does: E2BIG if it
 * has more files than can be copied. */
int contents_visit(const struct settings *settings, struct setting_id id, const char *folder,
                   const struct content_search *search);

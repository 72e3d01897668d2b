/* A Load from a fleet's share. Its folders for all kiosks, a group and one kiosk are laid over one
 * another, and only what the share has changed since its last Load is taken. So a later change by
 * the staff holds. */
#pragma once

#include "records/load.h"

enum { LAYER_ALL, LAYER_GROUP, LAYER_KIOSK, LAYER_COUNT };
enum { STAMP_LENGTH = 16 };

/* A folder with layers has their files put together at its top, and each one's kiosk.ini and
 * records.backup under that layer's path. */
struct layers {
    struct phrase paths[LAYER_COUNT]; /* such as "groups/Ward 3"; empty for none */
    char stamp[STAMP_LENGTH + 1];     /* stands for the share's contents; empty for no layers */
    bool was_saved[LAYER_COUNT];      /* by a kiosk's Save */
};

/* This kiosk's, with no stamp. */
struct layers layers_for(const struct settings *settings);
void layers_find_saved(struct layers *layers, const char *folder);
/* The settings of a folder, with or without layers. */
struct settings *layers_read(const struct layers *layers, const char *folder);
/* The path of a layer's kiosk.ini, for g_free, or NULL if it has none. */
char *layers_find_settings(const struct layers *layers, int layer, const char *folder);

/* Ticks what is new to a kiosk with these changes, and gives `load` what to remember. */
void layers_choose(const struct layers *layers, const char *copy, const struct changes *changes,
                   struct load *load);
/* Of the share's last Load; empty before the first. */
struct phrase layers_last_stamp(const struct changes *changes);

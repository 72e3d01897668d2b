/* Graphics cards and their connectors: what there is, and what can be used. */
#pragma once

#include "base/buffer.h"

#include <dirent.h>
#include <xf86drmMode.h>

enum { MOST_MODES = 64 };

struct card {
    int fd; /* -1 when closed */
    char path[300];
    char driver[32];
    bool atomic;
    drmModeRes *resources;
};

/* How likely a connector is to have the kiosk's screen, least first. Nameless means no EDID. */
enum rank {
    RANK_LAST_RESORT = 1,
    RANK_DOUBTFUL,
    RANK_ANALOGUE_TV,
    RANK_SHUT_PANEL,
    RANK_NAMELESS_MONITOR,
    RANK_NAMELESS_PANEL,
    RANK_MONITOR,
    RANK_SILENT_PANEL,
    RANK_PANEL,
};

struct connector {
    uint32_t id;
    char name[32];
    const char *unusable; /* why, or NULL */
    enum rank rank;
    uint32_t possible_crtcs, present_crtc;
    bool is_panel;
    bool external; /* a socket for a cable, not a built-in panel */
    bool link_bad;
    int quarter_turns;
    int width_mm, height_mm;
    int mode_count;
    drmModeModeInfo modes[MOST_MODES];
};

/* As scandir, for the cards in `folder`. 0 if it cannot be read. */
int card_list(const char *folder, struct dirent ***names);
void card_list_free(struct dirent **names, int count);
/* Says why, if it cannot drive a screen. The first to open a card becomes its master. */
bool card_open(struct card *card, const char *path, struct buffer *why_not);
/* Reads the list of connectors again, which a dock can change. False if the card is gone. */
bool card_refresh(struct card *card);
void card_close(struct card *card);
/* Asks the screen what it is, which can take tens of milliseconds. */
bool card_connector(const struct card *card, int index, struct connector *connector);

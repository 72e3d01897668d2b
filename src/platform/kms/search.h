/* Finds the screen among all cards and connectors. Card numbers mean nothing: they swap. */
#pragma once

#include "options/device_settings.h"
#include "platform/kms/card.h"

struct screen_choice {
    struct card card; /* open, unless it is the one that was in use */
    bool is_card_in_use;
    struct connector connector;
};

/* `in_use` is the card that is already open, or a closed one. Of equally good connectors
 * `connector_in_use` is kept. Says why if there is none. */
bool screen_search(const char *folder, const struct display_settings *settings, bool lid_is_shut,
                   struct card *in_use, uint32_t connector_in_use, struct screen_choice *choice,
                   struct buffer *why_not);

/* What puzzle-kiosk-sync asks of the daemon, on the control socket or on one that takes nothing
 * else. Answers are attachments.
 *
 *   fleet brief                  a struct fleet_brief
 *   fleet tell LINK CAUSE TEXT   how a round with that link's settings has gone so far
 *   fleet end                    the round is over
 *   fleet offer LINK FOLDER      a folder with layers, whose name is its stamp, to be loaded
 *   fleet reports                the name and the text of each file for status/, each with a zero
 *   fleet picture                the pixels, as for a screenshot; nothing while they are private
 */
#pragma once

#include "options/fleet/settings.h"
#include "records/saved.h"
#include "staff/fleet_status.h"
#include "transfer/layers.h"

#define STATUS_FILE "status.json"

struct fleet_brief {
    int link; /* counts up when the share, the way to it, the group or the name changes */
    struct network_settings network;
    struct fleet_settings fleet;
    struct layers layers;           /* with the stamp that need not be offered again */
    int64_t ids[1 + MOST_REPLACED]; /* its own, and of the kiosks that it replaced */
    struct phrase refusal;          /* in English, if the share's contents were not taken */
    bool is_due;
    bool is_busy;     /* with an offer */
    bool is_on_trial; /* the share chose this link, and it holds only if the share is reached */
    bool is_well;
};

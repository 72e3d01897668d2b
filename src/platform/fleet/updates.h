/* The daemon's part in updating an image, which is one small file each way. The image's update.sh
 * does the work as root. */
#pragma once

#include "kiosk/kiosk.h"
#include "platform/store.h"

#include <systemd/sd-event.h>

/* Starts as {0}. */
struct updates {
    struct update_status status;
    sd_event_source *watch;
    int health; /* as last written, or -1 */
};

/* Does nothing outside an image. */
void updates_start(struct updates *updates, sd_event *loop);
void updates_stop(struct updates *updates);
/* Call it after every event, before the store is updated. */
void updates_report_health(struct updates *updates, const struct kiosk *kiosk, struct store *store);

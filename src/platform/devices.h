/* The screen, the input devices, the console and the sound card, wired to a kiosk and an event
 * loop. */
#pragma once

#include "kiosk/kiosk.h"
#include "platform/clock.h"

#include <systemd/sd-event.h>

struct devices;

/* Missing devices are waited for, so this cannot fail. */
struct devices *devices_create(sd_event *loop, struct kiosk *kiosk);
void devices_destroy(struct devices *devices);
/* After a reload, whether or not it changed anything. */
void devices_configure(struct devices *devices);
/* Follows the kiosk's requests, and says what there is. Call it before drawing. */
void devices_update(struct devices *devices, usec now, struct device_status *status);
bool devices_are_ready_for_frame(const struct devices *devices);
void devices_show(struct devices *devices, const struct damage *damage, usec now);
usec devices_deadline(const struct devices *devices);

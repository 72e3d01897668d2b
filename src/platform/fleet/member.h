/* The daemon's part in a fleet. It briefs puzzle-kiosk-sync, loads what that has fetched once
 * nobody is at the kiosk, and goes back if the share cannot be reached with the settings that it
 * gave. */
#pragma once

#include "kiosk/kiosk.h"
#include "platform/fleet/protocol.h"
#include "platform/store.h"

struct member;

/* `runner` must be that of the stick's jobs, since both copy into the state's folder. With a
 * `runtime_folder`, a file there tells systemd when the link changes. */
struct member *member_create(struct kiosk *kiosk, const struct store *store,
                             struct job_runner *runner, const char *runtime_folder);
/* Wait for the runner first. */
void member_destroy(struct member *member);
/* Call it after every event. Returns when to call it again at the latest. */
msec member_update(struct member *member);
const struct fleet_status *member_status(const struct member *member);
void member_describe(const struct member *member, struct device_status *devices);

/* The commands of protocol.h. Those about an earlier link are ignored. */
void member_brief(struct member *member, struct fleet_brief *brief);
void member_tell(struct member *member, int link, enum cause cause, const char *detail);
/* Logs what was told last, unless the round before ended in the same way. */
void member_log_round(struct member *member);
void member_offer(struct member *member, int link, const char *folder);
bool member_may_send_picture(const struct member *member);

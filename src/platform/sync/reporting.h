/* The kiosk's folder under status/. */
#pragma once

#include "platform/fleet/protocol.h"
#include "platform/sync/rclone.h"

struct outcome reporting_send(const char *socket, const struct rclone *rclone,
                              const struct fleet_brief *brief);

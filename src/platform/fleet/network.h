/* The images' network, which a script starts as root when it is asked to. Elsewhere the network is
 * the system's own, and these do nothing. They may take a minute. */
#pragma once

#include "options/fleet/settings.h"
#include "staff/fleet_status.h"

enum cause network_join(const struct network_settings *network);
void network_leave(void);
/* Appends a line for each Wi-Fi in range: its name as a setting's value, a tab, and its name. */
void network_list_wifi(struct buffer *lines);

/* The system's time zone database. */
#pragma once

#include "base/phrase.h"

#include <glib.h>

/* A zone's name as the database spells it, from one in any letter case and with spaces for
 * underscores. Empty if there is no such zone. */
struct phrase zone_database_find(const char *text);
/* Adds the zones of the world's cities in order, as strings for g_free. */
void time_zones_list(GPtrArray *names);

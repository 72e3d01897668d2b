#pragma once

/* The database's name for a time zone that Windows or people call otherwise, or NULL. `name` is
 * folded. */
const char *zone_for_name(const char *name);

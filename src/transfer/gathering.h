/* Finds the files that a kiosk's settings name, and a place for each in the folder that Save makes.
 */
#pragma once

#include "config/settings.h"
#include "transfer/copy.h"

/* Lists them in `copier`, and makes `settings` those of `ini`, which lies among the copies. */
void gather_files(struct settings *settings, const char *ini, struct copier *copier);

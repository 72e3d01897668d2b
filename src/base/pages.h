#pragma once

#include "base/embed.h"

/* Takes the whole pages of a file that is built into the program out of the resident memory. They
 * are read-only, so the kernel maps them again when they are next read. */
void pages_release(struct embedded file);

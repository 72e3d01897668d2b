/* What a screen says of itself, where the card does not pass it on. */
#pragma once

#include <stdbool.h>
#include <xf86drmMode.h>

/* The screen's own mode, if the EDID has one that is progressive. */
bool edid_own_mode(const drmModePropertyBlobRes *edid, drmModeModeInfo *mode);

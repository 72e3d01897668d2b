#pragma once

#include "platform/sound/sink.h"

/* The desktop's own sound, whatever the INI file's device is. */
extern const struct sound_sink sdl_sink;

#pragma once

#include "content/decoder.h"

/* Runs puzzle-kiosk-decoder on each picture, and tries music with libsndfile. */
extern const struct decoder process_decoder;

#pragma once

#include "content/decoder.h"

/* Runs one of the two decoders on each file. */
extern const struct decoder process_decoder;

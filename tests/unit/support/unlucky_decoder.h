/* Makes up pictures, PDFs and films with no file, and fails now and then. */
#pragma once

#include "content/decoder.h"

extern const struct decoder unlucky_decoder;

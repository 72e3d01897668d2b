/* The back end for DRM cards. */
#pragma once

#include "platform/display/backend.h"

#define CARD_FOLDER "/dev/dri"

/* `folder` has the cards, and must outlive it. */
struct backend *kms_create(const char *folder);

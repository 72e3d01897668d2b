/* The commands of fleet/protocol.h, from this end. Without an answer the program ends. */
#pragma once

#include "gfx/image.h"
#include "platform/fleet/protocol.h"
#include "platform/sync/outcome.h"

/* Waits until the kiosk is not busy, or has been for ten minutes. */
void ask_brief(const char *socket, struct fleet_brief *brief);
void ask_reports(const char *socket, struct buffer *names_and_texts);
/* Of no size while the screen is private. */
struct image ask_picture(const char *socket);
void tell_outcome(const char *socket, int link, struct outcome outcome);
void tell_offer(const char *socket, int link, const char *folder);
void tell_end(const char *socket);

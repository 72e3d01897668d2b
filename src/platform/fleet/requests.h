/* The daemon's end of protocol.h. */
#pragma once

#include "platform/fleet/member.h"

enum fleet_answer { FLEET_WRONG, FLEET_DONE, FLEET_ATTACH_PICTURE };

/* `words` is what follows "fleet ". It appends any attachment but the picture. */
enum fleet_answer fleet_answer(struct member *member, struct kiosk *kiosk, const char *words,
                               struct buffer *attachment);

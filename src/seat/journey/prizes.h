/* Hands over what a player has earned, each when its time has come: a gift, the result card, a
 * voucher. */
#pragma once

#include "seat/play/play.h"

void prizes_tick(struct play *play);
msec prizes_deadline(const struct play *play);
void prizes_open_gift(struct play *play);

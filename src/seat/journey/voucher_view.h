/* The operator's prize: as something to aim for, and as the voucher that a player has earned. */
#pragma once

#include "records/vouchers.h"
#include "seat/journey/journey.h"
#include "ui/scene.h"

/* An offer is this many times as wide as it is high. */
#define OFFER_SHAPE 2.3f

/* The prize in its envelope, and the stars that earn it. `stars` is how many the player has, or -1
 * while nobody plays. */
void offer_draw(const struct offer *offer, int stars, struct rect room, struct scene *scene);
/* Its code, for speech. */
void voucher_tell(const struct voucher *voucher, struct buffer *out);
/* Its picture, code, number and time. */
void voucher_draw(const struct voucher *voucher, const struct picture *picture, struct rect room,
                  struct scene *scene);

/* The grand form of the result card, for the last stage of the journey. */
#pragma once

#include "seat/journey/result_card.h"
#include "seat/layout.h"

/* After result_card_attach, and after the dialog's keys have been added. It places those. */
void finale_attach(struct dialog *dialog, struct controls *keys, const struct seat_layout *layout,
                   const struct ui_scale *scale);

/* What the rest of the seat asks of the map, which is the dialog in dialogs/map.c. */
#pragma once

#include "seat/state.h"

static inline bool map_is_open(const struct seat *seat)
{
    return seat->window.dialog.kind == DIALOG_MAP;
}

/* The land whose scenery, colours and tune the seat has now. */
static inline int seat_land(const struct seat *seat)
{
    return map_is_open(seat) && seat->map.has_turned ? seat->map.land : play_land(&seat->play);
}

/* For a dialog that has no card, and keeps the bar's row for its keys. */
#pragma once

#include "seat/keys.h"

/* Above that row. */
static inline struct rect room_above_bar(const struct seat *seat)
{
    const struct ui_scale *scale = window_scale(&seat->window);
    struct rect room = rect_inset(scale->visible, scale->margin);
    room.y -= scale->margin * 0.25f;
    room.h = seat->play.layout.bar.y - scale->gap - room.y;
    return room;
}

static inline struct control *add_round(struct controls *keys, struct control key, struct rect rect)
{
    key.rect = rect;
    key.is_round = key.hides_label = true;
    return controls_add(keys, key);
}

static inline struct control *add_way_out(const struct seat *seat, struct controls *keys)
{
    struct control key = seat_key(seat, DO_CLOSE_DIALOG);
    key.icon = ICON_NO;
    return add_round(keys, key, seat->play.layout.keys[SLOT_LEFT_CORNER]);
}

/* An operator's picture is NULL while it loads. */
static inline const char *label_of(const struct picture *picture)
{
    return picture ? picture->name : "…";
}

/* The card of paper that tells about a pair. */
#pragma once

#include "content/deck_captions.h"
#include "ui/scene.h"

/* The room that a caption of this length needs one way, given the other. */
float fact_panel_width(int length, float height, const struct ui_scale *scale);
float fact_panel_height(int length, float width, const struct ui_scale *scale);
/* How long a child takes to read it. */
msec reading_time(struct caption caption);

/* It stays inside `room`. `presence` runs from 0 to 1. */
void draw_fact_panel(struct scene *scene, struct caption caption, struct rect room, float presence);

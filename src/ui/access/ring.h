/* The ring that shows the focus, for the keyboard and for the scan. */
#pragma once

#include "ui/access/scan.h"

void ring_draw(struct scene *scene, const struct control *control);
/* Around the scan's stop, with a sign on it if that is Back. */
void ring_draw_scan(struct scene *scene, const struct scan *scan, const struct controls *controls);

/* Built-in scenery as vectors, which config/embedded/make_art.py makes from SVG files. It is sharp
 * at any size, and quicker to paint than a picture is to decode. */
#pragma once

#include "base/embed.h"
#include "gfx/canvas.h"

/* Its width and height, in its own units. */
struct point drawing_size(struct embedded drawing);
/* How far its horizon rises on a map, as a share of its height. */
float drawing_lift(struct embedded drawing);
/* `rect` has the drawing's shape. A map shows less sky, and more ground. */
void draw_drawing(struct canvas *canvas, struct embedded drawing, struct rect rect, bool as_map);

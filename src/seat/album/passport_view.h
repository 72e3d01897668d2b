/* A passport as a card: an animal, and three pictures with one, two and three dots under them. */
#pragma once

#include "records/passports.h"
#include "ui/scene.h"

/* The largest that fits in `room`, upright or lying. */
struct rect passport_fit(struct rect room);
/* Where one part of the code lies on the card. */
struct rect passport_slot(struct rect card, int part, bool mirrored);
/* With its slots empty. `note` is a string's key, or NULL. */
void passport_draw_blank(struct scene *scene, struct rect card, const char *note);
void passport_draw_part(struct scene *scene, struct passport_code code, int part, struct rect slot);
/* All of it, a little askew, as one sprite. */
void passport_draw(struct scene *scene, struct passport_code code, struct rect room);

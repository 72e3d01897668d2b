/* The racers as their animals: one alone, or all on their way to the flag. */
#pragma once

#include "seat/race/racing.h"

/* On a disc of its seat's colour, with a medal if `place` is not 0. */
void draw_racer(struct scene *scene, int seat, int avatar, int place, struct rect square);
/* A cup for each race that wins the match, in a row: those that are won, and hollows for the rest.
 */
void draw_match_wins(struct scene *scene, int wins, struct rect room);
void track_draw(const struct racing *racing, struct rect room, struct scene *scene);

/* The pace of turns, the robot and the coach, around the rules. */
#pragma once

#include "games/memory/state.h"

/* `round` has its deck, deal, twists and reveal. With no `random`, letters stand for the deck's
 * pictures in order. */
void round_begin(struct round *round, const struct memory_table *table, int forgetfulness,
                 struct random *random);
void round_pick(struct round *round, int card);
void round_end_fact(struct round *round);
/* These three are as in struct game. */
msec round_advance(struct round *round);
bool round_demo_move(struct round *round, struct action *action);
int round_coach(const struct round *round, struct action steps[MOST_COACHED]);

void round_layout(struct round *round, struct board_room room, const struct ui_scale *scale);
void round_draw(struct round *round, struct scene *scene);

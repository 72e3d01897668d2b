#include "games/sort/view/openings.h"

enum { SHUTTING_TIME = 450, HURRIED_TIME = 300, ARC_TIME = 500, ARC_FADE_TIME = 200 };

static void set_arc(struct opening *opening, struct twist_state state, msec now, msec landed)
{
    if (state.opener == NO_BOTTLE) {
        tween_to(&opening->arc, 0, now, landed == LONG_AGO ? 0 : ARC_FADE_TIME, ease_linear);
    } else if (opening->arc.to == 0 || opening->arc_from != state.opener) {
        opening->arc_from = state.opener;
        opening->arc = (struct tween){0, 1, landed, state.is_open ? 0 : ARC_TIME, ease_linear};
    }
}

msec openings_set(struct openings *openings, int index, struct twist_state state, msec now,
                  msec landed)
{
    struct opening *opening = &openings->of[index];
    bool opens = state.is_open && !opening->state.is_open;
    msec start = landed + (state.opener == NO_BOTTLE ? 0 : SPARK_RUN_TIME);
    set_arc(opening, state, now, landed);
    opening->state = state;
    if (landed == LONG_AGO)
        opening->open = tween_still(state.is_open);
    else if (opens)
        opening->open = (struct tween){0, 1, start, OPENING_TIME, ease_linear};
    else if (!state.is_open)
        tween_to(&opening->open, 0, now, SHUTTING_TIME, ease_linear);
    return opens ? start : NEVER;
}

void openings_hurry(struct openings *openings, int index, msec now)
{
    struct tween *open = &openings->of[index].open;
    if (open->to == 1 && tween_end(open) > now + HURRIED_TIME)
        *open = (struct tween){tween_at(open, now), 1, now, HURRIED_TIME, ease_linear};
}

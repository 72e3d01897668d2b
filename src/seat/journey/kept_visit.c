#include "seat/journey/kept_visit.h"

enum { KEPT_FOR = 10 * MINUTE };

static bool has_been_played(const struct play *play)
{
    bool has_moved = false;
    for (int i = 0; i < game_count; i++)
        has_moved |= play->sessions[i].has_moved;
    return has_moved || play->journey.has_passport;
}

void kept_visit_keep(struct seat *seat)
{
    const struct context *context = seat->context;
    const struct visit *visit = seat->visit;
    bool attract_follows = context->conditions.is_open && !seat->place.paused && !seat->place.host;
    if (!visit->has_timed_out || !attract_follows || !has_been_played(&seat->play))
        return;
    struct kept_visit *kept = seat->kept = &seat->room_for_kept;
    kept->until = context->now + KEPT_FOR;
    kept->turn_used = visit->touched_at - visit->began_at;
    kept->aids = seat->aids;
    kept->unasked_aids = seat->unasked_aids;
    kept->showed_card = seat->interrupted == DIALOG_RESULT;
    g_strlcpy(kept->language, seat->language, sizeof(kept->language));
    play_set_aside(&seat->play, &kept->play);
}

/* Nothing that the present visit has earned may be lost to it. */
bool kept_visit_is_offered(const struct seat *seat)
{
    const struct play *play = &seat->play;
    return seat->kept && play->journey.stars.visit == 0 && !play->journey.has_passport &&
           !racing_is_on(&play->racing) && seat->question != QUESTION_BEFORE_RACE;
}

void kept_visit_resume(struct seat *seat)
{
    struct kept_visit *kept = seat->kept;
    struct play *play = &seat->play;
    /* It was counted when it began, and the touch that brought `who` has counted it again. */
    host_post(&play->host,
              (struct out_event){OUT_COUNT_VISIT, .number = -1, .game = seat->visit->first_game});
    visit_continue_turn(seat->visit, kept->turn_used);
    seat->unasked_aids |= kept->unasked_aids & ~seat->aids;
    seat->aids |= kept->aids;
    seat->question = QUESTION_NONE;
    if (language_list_find(&seat->context->languages->list, kept->language) >= 0)
        g_strlcpy(seat->language, kept->language, sizeof(seat->language));
    play_take_back(play, &kept->play, seat_others_avatars(seat));
    if (kept->showed_card)
        window_open_dialog(&seat->window, DIALOG_RESULT);
    kept_visit_drop(seat);
}

void kept_visit_drop(struct seat *seat)
{
    seat->kept = NULL;
}

#include "seat/coach.h"

enum { FIRST_WAIT = 3 * SECOND, NEW_TWIST_WAIT = 1800, LATER_WAIT = 10 * SECOND, MOST_LESSONS = 3 };
enum { LINGER = 650, RETRY_PAUSE = 20 };

static void wait_for_hesitation(struct coach *coach, const struct play *play)
{
    hand_leave(&coach->hand, play->context->now);
    coach->step_count = 0;
    msec wait = play->shown->has_moved ? LATER_WAIT : FIRST_WAIT;
    if (play->shown->present.is_lesson)
        wait = play->report.moves == 0 ? NEW_TWIST_WAIT : FIRST_WAIT;
    coach->due = play->context->now + wait;
}

void coach_settle(struct coach *coach, const struct play *play, bool restarts)
{
    if (!restarts && coach->window_changes == play->window->changes)
        return;
    bool is_wanted =
        play->context->options->coach && !play->host.is_demo && !racing_is_on(&play->racing);
    coach->is_asked &= coach->window_changes == play->window->changes &&
                       coach->asked_at_move == play->report.moves;
    coach->window_changes = play->window->changes;
    coach->lessons_left = is_wanted ? MOST_LESSONS : 0;
    wait_for_hesitation(coach, play);
    if (coach->is_asked) {
        coach->lessons_left = max_int(coach->lessons_left, 1);
        coach->due = play->context->now + 1;
    }
}

void coach_ask(struct coach *coach, const struct play *play)
{
    coach->is_asked = true;
    coach->asked_at_move = play->report.moves;
}

static bool can_teach(const struct play *play)
{
    return !dialog_is_open(&play->window->dialog) && !play->is_dragging &&
           play->shown->result.card_at == NEVER;
}

static void begin_lesson(struct coach *coach, struct play *play)
{
    coach->beat = 0;
    coach->step_count = play_coach(play, coach->steps);
    /* A game with nothing pending will have nothing to show later, either. */
    if (coach->step_count == 0)
        coach->due = later(play->game_due, play->context->now + RETRY_PAUSE);
}

void coach_tick(struct coach *coach, struct play *play)
{
    if (play->context->now < coach_deadline(coach))
        return;
    if (!can_teach(play)) {
        coach->lessons_left = 0;
        wait_for_hesitation(coach, play);
        return;
    }
    if (coach->step_count == 0)
        begin_lesson(coach, play);
    if (coach->step_count == 0)
        return;
    /* A move of one step is shown twice. */
    if (coach->beat == 2 * max_int(coach->step_count, 2)) {
        coach->lessons_left--;
        wait_for_hesitation(coach, play);
        return;
    }
    struct action step = coach->steps[coach->beat / 2 % coach->step_count];
    coach->due = coach->beat++ % 2 == 0 ? pointer_reach(&coach->hand, play, step)
                                        : pointer_press(&coach->hand, play, step) + LINGER;
}

msec coach_deadline(const struct coach *coach)
{
    return coach->lessons_left > 0 ? coach->due : NEVER;
}

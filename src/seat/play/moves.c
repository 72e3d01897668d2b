/* What the player, the coach and self-play do on the board. */
#include "seat/play/parts.h"

void play_end_drag(struct play *play)
{
    if (play->is_dragging)
        play_act(play, (struct action){ACTION_DROP, .index = play->dragged});
}

void play_note_giving_up(struct play *play)
{
    struggle_give_up(&play->struggle, &play->report);
}

void play_act(struct play *play, struct action action)
{
    const struct game_session *session = play->shown;
    if (action.kind == ACTION_DRAG && play->is_dragging && action.index != play->dragged)
        session->game->act(session->state, (struct action){ACTION_DROP, .index = play->dragged});
    if (action.kind == ACTION_DRAG || action.kind == ACTION_DROP) {
        play->is_dragging = action.kind == ACTION_DRAG;
        play->dragged = action.index;
    }
    session->game->act(session->state, action);
    play->struggle.has_acted = true;
    companion_react(&play->companion, MOOD_WATCHING, play->context->now);
    play->game_due = LONG_AGO;
}

void play_touch(struct play *play)
{
    if (!play->shown->game->touch)
        return;
    play->shown->game->touch(play->shown->state);
    play->game_due = LONG_AGO;
}

bool play_poke(struct play *play, struct point at)
{
    const struct game_session *session = play->shown;
    if (racing_is_at_start(&play->racing))
        return false;
    if (session->game->poke && session->game->poke(session->state, at))
        return true;
    if (!play_world(play)->companion.picture ||
        !companion_is_at(&play->companion, at, window_scale(play->window)))
        return false;
    if (companion_react(&play->companion, MOOD_GIGGLING, play->context->now))
        host_sound(&play->host, SOUND_GIGGLE, 0);
    return true;
}

bool play_demo_move(struct play *play, struct action *action)
{
    if (play->shown->game->demo_move(play->shown->state, action))
        return true;
    /* Asking may have begun a search. */
    play->game_due = play->context->now + 1;
    return false;
}

int play_coach(struct play *play, struct action steps[MOST_COACHED])
{
    struct game_session *session = play->shown;
    const struct game_report *report = &play->report;
    bool is_free = report->moves == 0 || report->shows_hint || session->present.is_lesson;
    if (!is_free && session_level(session) != LEVEL_TINY && !host_is_little(&play->host)) {
        steps[0] = (struct action){.kind = report->needs_undo ? ACTION_UNDO : ACTION_HINT};
        bool goes_on = report->status == STATUS_PLAYING || report->can_continue;
        return report->needs_undo ? report->has_undo : goes_on && report->has_hint;
    }
    /* Asking may begin a search, which one slice may end. */
    if (session->game->coach(session->state, steps) == 0)
        play->game_due = session->game->advance(session->state);
    int count = session->game->coach(session->state, steps);
    if (count > 0 && report->moves == 0)
        session->coached_moves = 1;
    session->is_hinted |= count > 0 && !is_free;
    return count;
}

/* Who is playing: the start and end of a visit, an age, a passport, and a visit that was kept. */
#include "seat/album/passport.h"
#include "seat/play/parts.h"

#include <string.h>

enum { GREETING_DELAY = 300 };

void play_begin_visit(struct play *play, struct avatars taken, int game)
{
    struct today today = today_now(play->context);
    play->journey = journey_begin(&today, taken, &play->journey_random);
    play->host.is_demo = false;
    play_show(play, game);
}

void play_end_visit(struct play *play)
{
    play_end_drag(play);
    play_leave_race(play);
    play->journey = (struct journey){0};
    play->struggle = (struct struggle){0};
    play->host.age = AGE_UNKNOWN;
    play->race_gift_at = NEVER;
    play->last_earned.stars = (struct stars){0};
    for (int i = 0; i < game_count; i++)
        session_end_visit(&play->sessions[i]);
}

void play_begin_demo(struct play *play, int game)
{
    play->host.is_demo = true;
    play_show(play, game);
}

/* It is dealt when it next shows. */
static void begin_afresh(struct game_session *session, int first_rung)
{
    session->dealt = session->has_chosen_level = false;
    session->first_rung = first_rung;
}

static void greet(struct play *play)
{
    play_show(play, play->shown->index);
    companion_react(&play->companion, MOOD_CHEERING, play->context->now + GREETING_DELAY);
}

void play_set_age(struct play *play, enum age age)
{
    if (age == play->host.age)
        return;
    play->host.age = age;
    for (int i = 0; i < game_count; i++)
        begin_afresh(&play->sessions[i], 0);
    greet(play);
}

void play_use_passport(struct play *play, const struct passport *passport, struct avatars others)
{
    struct today today = today_now(play->context);
    /* Where nobody is asked, the operator's levels hold for all. */
    enum age age = passport->age != AGE_UNKNOWN && play->asks_who ? passport->age : play->host.age;
    for (int i = 0; i < game_count; i++) {
        struct game_session *session = &play->sessions[i];
        int reached = passport->progress.maps[i].reached;
        if (age != play->host.age || !session->has_moved || session_rung(session) < reached)
            begin_afresh(session, max_int(reached, play->journey.progress.maps[i].reached));
    }
    play->host.age = age;
    journey_ask_avatar(&play->journey, passport->code.parts[0], &today, others);
    passport_take(&play->journey, passport, &play->host);
    greet(play);
}

/* The spare games catch up with the settings only when they come into use. */
static void swap_games(struct play *play)
{
    const struct conditions *conditions = &play->context->conditions;
    for (int i = 0; i < game_count; i++)
        session_swap_games(&play->sessions[i]);
    if (conditions->new_settings != play->spares_seen.new_settings)
        play_configure(play);
    if (conditions->new_decks != play->spares_seen.new_decks)
        play_use_deck(play);
    play->spares_seen = *conditions;
}

void play_set_aside(struct play *play, struct kept_play *kept)
{
    play_end_drag(play);
    play_leave_race(play);
    kept->shown = play->shown->index;
    kept->age = play->host.age;
    kept->journey = play->journey;
    kept->gift = play->gift;
    memcpy(kept->sessions, play->sessions, sizeof(kept->sessions));
    swap_games(play);
}

void play_take_back(struct play *play, const struct kept_play *kept, struct avatars others)
{
    struct journey present = play->journey;
    play_switch_to(play, &play->sessions[kept->shown]);
    for (int i = 0; i < game_count; i++)
        session_take_back(&play->sessions[i], &kept->sessions[i]);
    play->host.age = kept->age;
    play->journey = kept->journey;
    play->gift = kept->gift;
    /* A crowded table may have run out of animals meanwhile. */
    if (others.playing >> play->journey.avatar & 1)
        play->journey.avatar = present.avatar;
    bool was_reset = play->context->conditions.score_resets != play->spares_seen.score_resets;
    swap_games(play);
    if (was_reset)
        play_disqualify(play);
    play_show_new_board(play);
    greet(play);
}

/* A seat's life: its visits and modes, and settling. */
#include "seat/seat.h"

#include "base/alloc.h"
#include "seat/access/switches.h"
#include "seat/dialogs/dialogs.h"
#include "seat/journey/kept_visit.h"
#include "seat/journey/prizes.h"
#include "seat/parts.h"
#include "seat/speech/explorer.h"

#include <stdlib.h>
#include <string.h>

static void use_language(struct seat *seat, int index)
{
    g_strlcpy(seat->language, seat->context->languages->list.codes[index], sizeof(seat->language));
}

void seat_note_activity(struct seat *seat)
{
    int64_t seconds = visit_touch(seat->visit, seat->context->now);
    if (seconds > 0)
        host_post(&seat->play.host, (struct out_event){OUT_COUNT_SECONDS, .number = seconds,
                                                       .game = seat->play.shown->index});
    seat->was_used = true;
}

/* The other half of a split screen may have ended the visit, or begun another. */
static void update_visit(struct seat *seat)
{
    const struct visit *visit = seat->visit;
    struct play *play = &seat->play;
    if (seat->visit_number == visit->number)
        return;
    if (seat->visit_number != 0) {
        kept_visit_keep(seat);
        play_end_visit(play);
        seat->coach = (struct coach){0};
        focus_hide(&seat->window.focus);
        seat->aids = seat->unasked_aids = 0;
        narrator_clear(&seat->narrator);
        seat->explorer = (struct explorer){0};
        seat->switches = (struct switches){0};
        seat->question = QUESTION_NONE;
        use_language(seat, 0);
    }
    seat->visit_number = visit->number;
    if (visit->number == 0)
        return;
    play_begin_visit(play, seat->place.taken_avatars, visit->first_game);
    if (seat->place.host)
        play->journey.listed_avatar = seat->place.host->play.journey.listed_avatar;
}

static void enter_mode(struct seat *seat, enum seat_mode mode)
{
    seat->mode = mode;
    if (mode == SEAT_ATTRACT) {
        attract_begin(&seat->attract, &seat->play, play_offered_game(&seat->play));
    } else if (mode == SEAT_PLAY) {
        visit_stop_idling(seat->visit);
        seat_note_activity(seat);
    } else {
        window_clear(&seat->window);
        seat->coach = (struct coach){0};
        seat->explorer = (struct explorer){0};
    }
}

static enum seat_mode wanted_mode(const struct seat *seat)
{
    if (seat->place.paused)
        return SEAT_PAUSED;
    if (seat->visit_number != 0)
        return SEAT_PLAY;
    return seat->context->conditions.is_open ? SEAT_ATTRACT : SEAT_PAUSED;
}

void seat_open_game(struct seat *seat, int game)
{
    if (seat->visit->number == 0) {
        visit_begin(seat->visit, game, seat->context->now);
        host_post(&seat->play.host, (struct out_event){OUT_COUNT_VISIT, .number = 1, .game = game});
    }
    update_visit(seat);
    enter_mode(seat, SEAT_PLAY);
    play_show(&seat->play, game);
    seat->question = QUESTION_NONE;
    seat->has_run = true;
}

void seat_begin_visit(struct seat *seat, int game)
{
    seat_open_game(seat, game);
    seat->question = seat->play.asks_who ? QUESTION_AT_START : QUESTION_NONE;
}

bool seat_load_board(struct seat *seat, const char *board, struct buffer *error)
{
    bool loaded = play_load(&seat->play, board, error);
    if (loaded)
        seat_open_game(seat, seat->play.shown->index);
    return loaded;
}

void seat_deal_stage(struct seat *seat, int rung)
{
    seat_open_game(seat, seat->play.shown->index);
    play_load_stage(&seat->play, rung);
}

void seat_end_visit(struct seat *seat)
{
    seat->visit->number = 0;
    update_visit(seat);
    enter_mode(seat, wanted_mode(seat));
    seat->has_run = true;
}

struct seat *seat_create(const struct context *context, const struct seat_place *place,
                         uint64_t seed)
{
    const struct choice_list *games = &context->options->games;
    const struct seat *host = place->host;
    struct seat *seat = NEW(struct seat);
    seat->context = context;
    seat->seen = context->conditions;
    seat->place = *place;
    seat->has_run = true;
    seat->visit = host ? host->visit : &seat->own_visit;
    /* The other aids are for one player's eyes and hands. */
    seat->aids = host ? host->aids & (1u << AID_LOWER | 1u << AID_CALM | 1u << AID_NO_MUSIC) : 0;
    seat->unasked_aids = seat->aids;
    use_language(seat, host ? language_list_find(&context->languages->list, host->language) : 0);
    window_init(&seat->window, context);
    play_init(&seat->play, (struct game_host){context, place->number, .language = seat->language},
              &seat->window, seed);
    if (host)
        seat_open_game(seat, seat->visit->first_game);
    else
        attract_begin(&seat->attract, &seat->play, games->items[place->number % games->count]);
    if (host && host->play.host.age != AGE_UNKNOWN)
        seat->question = QUESTION_BEFORE_RACE;
    return seat;
}

void seat_destroy(struct seat *seat)
{
    play_destroy(&seat->play);
    scenery_free(&seat->scenery);
    buffer_free(&seat->speech);
    narrator_clear(&seat->narrator);
    window_free(&seat->window);
    free(seat);
}

void seat_start_speech(struct seat *seat)
{
    const struct language_list *list = &seat->context->languages->list;
    const char *language = seat->language;
    for (int i = 0; i < list->count && !spoken_language(language); i++)
        language = list->codes[i];
    if (!settings_offer_speech(seat->context->settings) || !spoken_language(language) ||
        seat->mode == SEAT_PAUSED)
        return;
    if (seat->mode == SEAT_ATTRACT)
        seat_begin_visit(seat, seat->play.shown->index);
    if (language != seat->language) {
        g_strlcpy(seat->language, language, sizeof(seat->language));
        window_fade(&seat->window);
    }
    seat->aids |= 1u << AID_SPEECH;
    seat->has_run = true;
    seat_note_activity(seat);
    narrator_ask(&seat->narrator, QUERY_HELP, (struct control_key){0});
}

void seat_note_headphones(struct seat *seat, bool is_plugged)
{
    if (is_plugged) {
        seat_start_speech(seat);
    } else if (seat->narrator.has_headphones) {
        seat->aids &= ~(1u << AID_SPEECH);
        seat->has_run = true;
    }
    seat->narrator.has_headphones = is_plugged && seat_has_aid(seat, AID_SPEECH);
}

static void start_speech_if_held(struct seat *seat)
{
    if (seat->context->now < explorer_deadline(&seat->explorer))
        return;
    seat->explorer = (struct explorer){0};
    seat_start_speech(seat);
    /* On the attract screen, the same finger has opened it. */
    if (seat_has_aid(seat, AID_SPEECH) && seat->window.dialog.kind == DIALOG_ACCESS)
        window_close_dialog(&seat->window);
}

void seat_tick(struct seat *seat)
{
    seat->has_run = true;
    play_tick(&seat->play);
    prizes_tick(&seat->play);
    if (seat->mode == SEAT_ATTRACT) {
        attract_tick(&seat->attract, &seat->play);
        return;
    }
    start_speech_if_held(seat);
    coach_tick(&seat->coach, &seat->play);
    dialogs_tick(seat);
    switches_tick(seat);
    if (visit_tick(seat->visit, seat->context))
        seat_end_visit(seat);
}

msec seat_deadline(const struct seat *seat)
{
    const struct context *context = seat->context;
    if (seat->mode == SEAT_PAUSED)
        return NEVER;
    msec due = earlier(play_deadline(&seat->play),
                       gestures_deadline(&seat->window.gestures, context->now));
    due = earlier(due, kept_visit_deadline(seat));
    if (seat->mode == SEAT_ATTRACT)
        return earlier(due, attract_deadline(&seat->attract, context));
    due = earlier(due, explorer_deadline(&seat->explorer));
    due = earlier(due, switches_deadline(seat));
    due = earlier(due, earlier(prizes_deadline(&seat->play), dialogs_deadline(seat)));
    return earlier(due,
                   earlier(coach_deadline(&seat->coach), visit_deadline(seat->visit, context)));
}

/* The game in play is kept, and so is the player's language if it is still offered. */
static void use_new_settings(struct seat *seat)
{
    int language = language_list_find(&seat->context->languages->list, seat->language);
    use_language(seat, seat->visit_number != 0 ? max_int(language, 0) : 0);
    play_configure(&seat->play);
    visit_forget_warning(seat->visit);
    dialogs_drop_outdated(seat);
}

/* Brings the state in line with the context and the place. */
static void update_state(struct seat *seat)
{
    const struct conditions *conditions = &seat->context->conditions;
    bool has_new_settings = conditions->new_settings != seat->seen.new_settings;
    if (has_new_settings)
        use_new_settings(seat);
    if (seat->context->now >= kept_visit_deadline(seat) || !conditions->is_open)
        kept_visit_drop(seat);
    update_visit(seat);
    if (wanted_mode(seat) != seat->mode || (has_new_settings && seat->mode == SEAT_ATTRACT))
        enter_mode(seat, wanted_mode(seat));
    if (seat->mode == SEAT_PLAY)
        visit_check_hours(seat->visit, seat->context);
    if (conditions->new_decks != seat->seen.new_decks)
        play_use_deck(&seat->play);
    if (conditions->score_resets != seat->seen.score_resets)
        play_disqualify(&seat->play);
    play_use_race_news(&seat->play, &seat->place.race);
    if (seat_has_aid(seat, AID_SPEECH) && !seat_offers_speech(seat))
        seat->aids &= ~(1u << AID_SPEECH);
    if (!switches_are_offered(seat))
        seat->aids &= ~(1u << AID_SCAN);
    visit_note_aids(seat->visit, seat->place.number, (seat->aids & ~seat->unasked_aids) != 0);
    seat->play.host.reduced_motion = seat->context->reduced_motion || seat_has_aid(seat, AID_CALM);
    seat->play.host.is_slow = seat_has_aid(seat, AID_SLOW);
    seat->play.host.speech = seat_has_aid(seat, AID_SPEECH) ? &seat->speech : NULL;
    seat->seen = *conditions;
}

static struct window_setup window_setup_for(const struct seat *seat)
{
    const struct strings *strings = languages_table(seat->context->languages, seat->language);
    struct window_setup setup = {
        seat->place.viewport,
        strings,
        theme_world(seat->context->theme, seat->play.shown->index, seat_land(seat)),
        strings_are_right_to_left(strings),
        seat_has_aid(seat, AID_CALM),
        seat_has_aid(seat, AID_CONTRAST),
        seat_has_aid(seat, AID_SLOW),
        switches_scan_setup(seat),
        seat_has_aid(seat, AID_SPEECH)};
    if (seat_has_aid(seat, AID_LOWER))
        setup.viewport.scale = ui_scale_lowered(setup.viewport.scale);
    if (setup.high_contrast)
        setup.viewport.scale = ui_scale_enlarged(setup.viewport.scale);
    return setup;
}

/* Another land, or the map, comes with a wipe. */
static void note_scenery(struct seat *seat)
{
    if (seat_land(seat) != seat->last_land || map_is_open(seat) != seat->had_map)
        window_fade(&seat->window);
    seat->last_land = seat_land(seat);
    seat->had_map = map_is_open(seat);
}

enum tune seat_tune(const struct seat *seat)
{
    bool is_finale = seat->window.dialog.kind == DIALOG_RESULT && play_has_finished(&seat->play);
    int game = seat->play.shown->index;
    return is_finale ? TUNE_FINALE
                     : (enum tune)theme_world(seat->context->theme, game, seat_land(seat))->tune;
}

static void list_controls(struct seat *seat)
{
    const struct game_session *session = seat->play.shown;
    struct controls *controls = &seat->window.controls;
    controls->has_board = seat->mode == SEAT_PLAY && !racing_is_at_start(&seat->play.racing);
    if (controls->has_board && session->game->swipe_area)
        controls->swiping =
            (struct control){.id = "board", .rect = session->game->swipe_area(session->state)};
    controls->group = GROUP_BOARD;
    session->game->list_controls(session->state, controls);
    controls->group = GROUP_KEYS;
    if (controls->has_board)
        bar_list_controls(seat, controls);
    else if (seat->mode == SEAT_PLAY)
        start_list_controls(seat, controls);
    else if (seat->mode == SEAT_ATTRACT && !seat_is_invited(seat))
        attract_list_controls(seat, controls);
    if (controls->has_board)
        trail_list_controls(seat, controls);
    dialogs_fill(seat);
    if (seat_is_invited(seat))
        invitation_list_controls(seat, controls);
    bar_list_access(seat, controls);
}

static bool place_equals(const struct seat_place *a, const struct seat_place *b)
{
    return viewport_equals(&a->viewport, &b->viewport) && race_news_equals(&a->race, &b->race) &&
           a->paused == b->paused && a->can_race == b->can_race && a->muted == b->muted;
}

static bool needs_settling(const struct seat *seat, const struct seat_place *place)
{
    return seat->has_run || !place_equals(place, &seat->place) ||
           memcmp(&seat->seen, &seat->context->conditions, sizeof(seat->seen)) != 0 ||
           seat->visit_number != seat->visit->number || dialogs_due(seat) != seat->due_dialogs ||
           session_has_old_best(seat->play.shown, seat->context->records);
}

bool seat_settle(struct seat *seat, const struct seat_place *place)
{
    struct play *play = &seat->play;
    bool is_needed = needs_settling(seat, place);
    seat->place = *place;
    if (!is_needed)
        return false;

    update_state(seat);
    dialogs_open_due(seat);
    note_scenery(seat);
    struct window_setup setup = window_setup_for(seat);
    bool has_moved = window_begin_settling(&seat->window, &setup);
    play_settle(play, seat->mode == SEAT_PAUSED);
    visit_note_card(seat->visit, place->number, play_owes_card(play));
    bool has_new_layout = play_arrange(play, bar_needs(seat), has_moved);
    list_controls(seat);
    window_end_settling(&seat->window, play->layout.message, seat->mode == SEAT_ATTRACT);
    switches_settle(seat);
    coach_settle(&seat->coach, play, seat->was_used || has_new_layout);
    seat->has_run = seat->was_used = false;
    return true;
}

#include "seat/key_actions.h"

#include "seat/journey/kept_visit.h"
#include "seat/journey/prizes.h"

static void act(struct seat *seat, enum action_kind kind, int index)
{
    window_close_dialog(&seat->window);
    play_act(&seat->play, (struct action){kind, .index = index});
}

void pick_piece(struct seat *seat, int index)
{
    act(seat, ACTION_PICK, index);
}

void slide_board(struct seat *seat, int direction)
{
    act(seat, ACTION_SLIDE, direction);
}

void undo_move(struct seat *seat, int index)
{
    act(seat, ACTION_UNDO, index);
}

void give_hint(struct seat *seat, int index)
{
    if (!host_is_little(&seat->play.host)) {
        act(seat, ACTION_HINT, index);
        return;
    }
    coach_ask(&seat->coach, &seat->play);
    host_sound(&seat->play.host, SOUND_HINT, 0);
}

void restart_deal(struct seat *seat, int index)
{
    play_note_giving_up(&seat->play);
    act(seat, ACTION_RESTART, index);
}

static void deal(struct play *play, struct deal_choice choice)
{
    const struct racing *racing = &play->racing;
    if (choice.players != PLAYERS_RACE)
        play_deal(play, choice);
    else if (racing->news.phase == RACE_RUNNING && racing_place(racing) == 0)
        play_deal_race(play);
    else
        play_call_race(play, play->shown->index);
}

void deal_again(struct seat *seat, int index)
{
    (void)index;
    struct play *play = &seat->play;
    struct deal_choice choice = play->shown->choice;
    if (racing_is_on(&play->racing))
        choice.players = PLAYERS_RACE;
    play_note_giving_up(play);
    if (play->shown->present.is_daily && !racing_is_on(&play->racing))
        play_deal_daily(play);
    else
        deal(play, choice);
}

void deal_easier(struct seat *seat, int index)
{
    (void)index;
    play_deal_easier(&seat->play);
}

void deal_daily(struct seat *seat, int index)
{
    (void)index;
    play_deal_daily(&seat->play);
}

void choose_stage(struct seat *seat, int rung)
{
    play_choose_stage(&seat->play, rung);
}

void deal_next_stage(struct seat *seat, int index)
{
    (void)index;
    struct play *play = &seat->play;
    int land = play_land(play);
    play_next_stage(play);
    if (play->host.age == AGE_UNKNOWN || play_land(play) == land ||
        session_rung(play->shown) >= RUNGS)
        return;
    seat->map = (struct map_view){.has_turned = true, .is_travelling = true, .land = land};
    window_open_dialog(&seat->window, DIALOG_MAP);
    host_sound(&play->host, SOUND_SPARKLE, WALK_TIME);
}

void open_map(struct seat *seat, int index)
{
    (void)index;
    seat->map.came_from_card = seat->window.dialog.kind == DIALOG_RESULT;
    window_open_dialog(&seat->window, DIALOG_MAP);
}

void choose_level(struct seat *seat, int level)
{
    play_choose_level(&seat->play, (enum level)level);
}

void choose_players(struct seat *seat, int players)
{
    struct deal_choice choice = seat->play.shown->choice;
    choice.players = (enum players)players;
    choice.is_lesson &= players == PLAYERS_ONE;
    deal(&seat->play, choice);
}

void show_game(struct seat *seat, int game)
{
    play_show(&seat->play, game);
}

void show_next_game(struct seat *seat, int index)
{
    (void)index;
    play_show(&seat->play, play_next_game(&seat->play));
}

void call_race(struct seat *seat, int game)
{
    play_call_race(&seat->play, game);
}

void join_race(struct seat *seat, int index)
{
    (void)index;
    bool asks = seat->place.race.invitation.asks_who && seat->play.host.age == AGE_UNKNOWN;
    if (asks || seat->window.dialog.kind == DIALOG_CONFIRM)
        window_close_dialog(&seat->window);
    seat->question = asks ? QUESTION_BEFORE_RACE : QUESTION_NONE;
    if (!asks)
        host_post(&seat->play.host, (struct out_event){.kind = OUT_RACE_JOIN});
}

void leave_race(struct seat *seat, int index)
{
    (void)index;
    play_leave_race(&seat->play);
}

static void use_language(struct seat *seat, const char *code)
{
    if (seat->window.dialog.kind == DIALOG_LANGUAGES)
        window_close_dialog(&seat->window);
    window_fade(&seat->window);
    g_strlcpy(seat->language, code, sizeof(seat->language));
}

void choose_language(struct seat *seat, int index)
{
    use_language(seat, seat->context->languages->list.codes[index]);
}

void use_next_language(struct seat *seat, int index)
{
    (void)index;
    use_language(seat, languages_after(seat->context->languages, seat->language));
}

void toggle_mute(struct seat *seat, int index)
{
    (void)index;
    host_post(&seat->play.host, (struct out_event){.kind = OUT_MUTE});
}

void ask_who(struct seat *seat, int index)
{
    close_dialog(seat, index);
    seat->question = QUESTION_FROM_MENU;
}

void ask_passport(struct seat *seat, int index)
{
    (void)index;
    seat->entry = (struct code_entry){.turned_at = seat->context->now, .missed_at = LONG_AGO};
    window_open_dialog(&seat->window, DIALOG_PASSPORT);
}

/* Its time may have run out while the player was asked to confirm. */
void carry_on(struct seat *seat, int index)
{
    close_dialog(seat, index);
    if (kept_visit_is_offered(seat))
        kept_visit_resume(seat);
}

void open_album(struct seat *seat, int index)
{
    (void)index;
    album_open(&seat->album, &seat->play.journey, seat->context);
    seat->album.returns_to_card = seat->window.dialog.kind == DIALOG_RESULT;
    window_open_dialog(&seat->window, DIALOG_ALBUM);
}

void open_gift(struct seat *seat, int index)
{
    (void)index;
    prizes_open_gift(&seat->play);
}

void close_dialog(struct seat *seat, int index)
{
    (void)index;
    window_close_dialog(&seat->window);
}

void repeat_news(struct seat *seat, int index)
{
    (void)index;
    narrator_ask(&seat->narrator, QUERY_NEWS, (struct control_key){0});
}

void read_board(struct seat *seat, int index)
{
    (void)index;
    narrator_ask(&seat->narrator, QUERY_BOARD, (struct control_key){0});
}

void change_volume(struct seat *seat, int steps)
{
    struct narrator *narrator = &seat->narrator;
    narrator->volume = clamp_int(narrator_step(narrator) + steps, 1, LOUDEST_STEP) - USUAL_STEP;
}

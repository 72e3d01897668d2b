#include "seat/keys.h"

#include "options/device_settings.h"
#include "seat/access/switches.h"
#include "seat/album/key_views.h"
#include "seat/journey/kept_visit.h"
#include "seat/key_actions.h"
#include "ui/sprites.h"

static bool has_undo(const struct seat *seat)
{
    return seat->play.report.has_undo;
}

static bool is_alone(const struct seat *seat)
{
    return !racing_is_on(&seat->play.racing);
}

static bool has_hint(const struct seat *seat)
{
    return (seat->play.report.has_hint || host_is_little(&seat->play.host)) && is_alone(seat);
}

static bool has_map(const struct seat *seat)
{
    return play_has_map(&seat->play);
}

static bool has_daily(const struct seat *seat)
{
    return is_alone(seat) && !host_is_little(&seat->play.host);
}

static bool has_restart(const struct seat *seat)
{
    return seat->play.report.has_restart;
}

static bool has_other_games(const struct seat *seat)
{
    return play_count_games(&seat->play) > 1;
}

static bool is_struggling(const struct seat *seat)
{
    return seat->play.struggle.offers_easier;
}

static bool can_share(const struct seat *seat)
{
    return seat->place.can_race || seat->play.shown->game->has_turns;
}

static bool may_change_player(const struct seat *seat)
{
    return seat->play.asks_who && is_alone(seat);
}

/* Where "Who is playing?" is asked, that has these two keys. */
static bool has_passport_key(const struct seat *seat)
{
    return !seat->play.asks_who && seat->context->options->passports && is_alone(seat);
}

static bool has_carry_on_key(const struct seat *seat)
{
    return !seat->play.asks_who && kept_visit_is_offered(seat);
}

static bool has_voucher(const struct seat *seat)
{
    return seat->play.journey.voucher.code != 0;
}

static bool has_sound(const struct seat *seat)
{
    return seat->context->conditions.volume > 0;
}

static bool has_music(const struct seat *seat)
{
    const struct sound_settings *sound = settings_values(seat->context->settings, &sound_section);
    return has_sound(seat) && *sound->music.text;
}

static bool can_calm(const struct seat *seat)
{
    return !seat->context->reduced_motion || has_sound(seat);
}

static bool has_other_language(const struct seat *seat)
{
    return seat->context->languages->list.count > 1;
}

static bool has_many_languages(const struct seat *seat)
{
    return seat->context->languages->list.count > 2;
}

/* "Who is playing?" keeps the language in the bar. */
static bool is_listening(const struct seat *seat)
{
    return seat_has_aid(seat, AID_SPEECH) && seat->window.dialog.kind != DIALOG_WHO;
}

static void draw_own_picture(const struct control *key, struct scene *scene, struct rect room)
{
    draw_picture(scene, key->subject, room);
}

static void use_picture(struct control *key, const struct picture *picture)
{
    if (!picture)
        return;
    key->icon = ICON_PICTURE;
    key->draw_icon = draw_own_picture;
    key->subject = picture;
}

/* It is lit when New is the only way on. A little one's menu has no New. */
static void adjust_menu(const struct seat *seat, struct control *key)
{
    const struct game_report *report = &seat->play.report;
    key->lit = !host_is_little(&seat->play.host) && report->status != STATUS_PLAYING &&
               !report->can_continue && !(report->needs_undo && report->has_undo);
}

static void adjust_easier(const struct seat *seat, struct control *key)
{
    key->colour = seat_colours(seat)->paper;
    use_picture(key, theme_pictures_of(seat->context->theme)->easier.picture);
}

static void adjust_map(const struct seat *seat, struct control *key)
{
    use_picture(key, theme_pictures_of(seat->context->theme)->map.picture);
}

static void adjust_daily(const struct seat *seat, struct control *key)
{
    use_picture(key, theme_pictures_of(seat->context->theme)->daily.picture);
}

static void adjust_endless(const struct seat *seat, struct control *key)
{
    use_picture(key, theme_pictures_of(seat->context->theme)->endless.picture);
}

static void draw_game_icon(const struct control *control, struct scene *scene, struct rect room)
{
    float side = min_float(room.w, room.h);
    all_games[control->key.index]->draw_icon(scene, rect_around(rect_centre(room), side, side));
}

static void adjust_next_game(const struct seat *seat, struct control *key)
{
    key->key.index = play_next_game(&seat->play);
    key->draw_icon = draw_game_icon;
}

static void adjust_undo(const struct seat *seat, struct control *key)
{
    key->lit = seat->play.report.needs_undo;
    key->dimmed = !seat->play.report.can_undo;
}

static void adjust_hint(const struct seat *seat, struct control *key)
{
    if (!host_is_little(&seat->play.host))
        return;
    key->label = "key.help";
    key->costs = false;
    use_picture(key, theme_pictures_of(seat->context->theme)->help.picture);
}

static void draw_level(const struct control *control, struct scene *scene, struct rect room)
{
    const struct game_session *session = control->subject;
    enum level level =
        control->key.kind == DO_LEVEL ? (enum level)control->key.index : session_level(session);
    session->game->draw_level(session->state, level, scene, room);
}

static void adjust_level(const struct seat *seat, struct control *key)
{
    key->draw_icon = draw_level;
    key->subject = seat->play.shown;
}

static void adjust_players(const struct seat *seat, struct control *key)
{
    if (seat->play.shown->choice.players == PLAYERS_KIOSK && !seat->play.shown->raced)
        key->icon = ICON_ROBOT;
}

static void adjust_who(const struct seat *seat, struct control *key)
{
    enum age age = seat->play.host.age == AGE_UNKNOWN ? AGE_CHILD : seat->play.host.age;
    use_picture(key, picture_list_at(&theme_pictures_of(seat->context->theme)->ages,
                                     (int)age - AGE_LITTLE));
}

static void adjust_carry_on(const struct seat *seat, struct control *key)
{
    use_picture(key, picture_list_at(&theme_pictures_of(seat->context->theme)->avatars,
                                     seat->kept->play.journey.avatar));
}

static void adjust_mute(const struct seat *seat, struct control *key)
{
    key->icon = seat->place.muted ? ICON_MUTED : ICON_SOUND;
}

static void adjust_language(const struct seat *seat, struct control *key)
{
    const struct languages *languages = seat->context->languages;
    key->language = languages_table(languages, languages_after(languages, seat->language));
}

static void adjust_access(const struct seat *seat, struct control *key)
{
    key->colour = seat_colours(seat)->access;
}

static void adjust_volume(const struct seat *seat, struct control *key)
{
    key->key.index = key->icon == ICON_LOUDER ? 1 : -1;
    key->dimmed = narrator_step(&seat->narrator) == (key->key.index > 0 ? LOUDEST_STEP : 1);
}

static void adjust_lower(const struct seat *seat, struct control *key)
{
    bool is_lowered = seat_has_aid(seat, AID_LOWER);
    key->icon = is_lowered ? ICON_RAISE : ICON_LOWER;
    key->label = is_lowered ? "key.raise" : "key.lower";
}

/* A key that no other file names needs no kind of its own: add its row at the end. */
/* clang-format off */
static const struct key_type keys[] = {
    [CONTROL_PIECE] = {.use = pick_piece, .keeps_win = true},
    [CONTROL_ARROW] = {.use = slide_board, .keeps_win = true},
    [DO_MENU] = {{.id = "menu", ICON_MENU, "key.menu"}, PLACE_LEFT_CORNER,
                 .opens = DIALOG_MENU, .adjust = adjust_menu},
    [DO_EASIER] = {{.id = "easier", ICON_LOWER, "key.easier", .letter = 'e', .costs = true}, PLACE_LEFT,
                   .use = deal_easier, .is_offered = is_struggling, adjust_easier},
    [DO_REPEAT] = {{.id = "repeat", ICON_REPEAT, "key.repeat", .letter = 'o', .repeats = true}, PLACE_LEFT,
                   .use = repeat_news, .is_offered = is_listening, .keeps_win = true},
    [DO_NEXT_GAME] = {{.id = "next_game", ICON_PICTURE, "key.next_game"}, PLACE_LEFT, PLACE_FOLDED,
                      show_next_game, .is_offered = has_other_games, adjust_next_game},
    [DO_UNDO] = {{.id = "undo", ICON_UNDO, "key.undo", .letter = 'u', .costs = true, .repeats = true}, PLACE_MIDDLE,
                 .use = undo_move, .is_offered = has_undo, adjust_undo},
    [DO_HINT] = {{.id = "hint", ICON_HINT, "key.hint", .letter = 'h', .costs = true}, PLACE_MIDDLE,
                 .use = give_hint, .is_offered = has_hint, adjust_hint},
    [DO_RESTART] = {{.id = "restart", ICON_RESTART, "key.restart", .letter = 'r', .costs = true}, PLACE_MENU, PLACE_FOLDED,
                    restart_deal, .is_offered = has_restart},
    [DO_NEW] = {{.id = "new", ICON_NEW, "key.new", .letter = 'n', .costs = true}, PLACE_MENU, PLACE_FOLDED,
                deal_again, .discards_game = true},
    [DO_MAP] = {{.id = "map", ICON_FLAG, "map.title", .letter = 'j'}, PLACE_MENU,
                .use = open_map, .is_offered = has_map, adjust_map},
    [DO_DAILY] = {{.id = "daily", ICON_SPARK, "dialog.today", .letter = 'd', .costs = true}, PLACE_MENU, PLACE_FOLDED,
                  deal_daily, .is_offered = has_daily, adjust_daily, .discards_game = true},
    [DO_ALBUM] = {{.id = "album", ICON_PICTURE, "album.title", .letter = 'b', .draw_icon = draw_album_icon}, PLACE_MENU,
                  .use = open_album},
    [DO_ASK_LEVEL] = {{.id = "level", ICON_PICTURE, "key.level", .letter = 'l'}, PLACE_MENU, PLACE_FOLDED,
                      .opens = DIALOG_LEVEL, .is_offered = is_alone, adjust_level},
    [DO_ASK_PLAYERS] = {{.id = "players", ICON_TWO_PLAYERS, "key.players", .letter = 'p'}, PLACE_MENU,
                        .opens = DIALOG_PLAYERS, .is_offered = can_share, adjust_players},
    [DO_ASK_WHO] = {{.id = "who", ICON_ONE_PLAYER, "dialog.players"}, PLACE_MENU,
                    .use = ask_who, .is_offered = may_change_player, adjust_who},
    [DO_ASK_PASSPORT] = {{.id = "who.back", ICON_PICTURE, "who.back", .draw_icon = draw_passport_icon}, PLACE_MENU,
                         .use = ask_passport, .is_offered = has_passport_key},
    [DO_CARRY_ON] = {{.id = "who.again", ICON_PLAY, "who.again"}, PLACE_MENU,
                     .use = carry_on, .is_offered = has_carry_on_key, adjust_carry_on, .discards_game = true},
    [DO_MUTE] = {{.id = "mute", ICON_SOUND, "key.sound", .letter = 'm'}, PLACE_MENU,
                 .use = toggle_mute, .is_offered = has_sound, adjust_mute, .keeps_win = true},
    [DO_READ] = {{.id = "read", ICON_READ, "key.read", .letter = 'i', .repeats = true}, PLACE_RIGHT,
                 .use = read_board, .is_offered = is_listening, .keeps_win = true},
    [DO_ASK_LANGUAGE] = {{.id = "languages", ICON_GLOBE, "key.language"}, PLACE_RIGHT, PLACE_MENU,
                         .opens = DIALOG_LANGUAGES, .is_offered = has_many_languages, .keeps_win = true},
    [DO_NEXT_LANGUAGE] = {{.id = "language", ICON_GLOBE}, PLACE_RIGHT, PLACE_MENU,
                          use_next_language, .is_offered = has_other_language, adjust_language, .keeps_win = true},
    [DO_ACCESS] = {{.id = "access", ICON_ACCESS, "key.access"}, PLACE_RIGHT_CORNER,
                   .opens = DIALOG_ACCESS, .adjust = adjust_access, .keeps_win = true},
    [DO_SHOW_GAME] = {.use = show_game},
    [DO_CALL_RACE] = {.use = call_race},
    [DO_LANGUAGE] = {.use = choose_language, .keeps_win = true},
    [DO_LEVEL] = {.use = choose_level, .discards_game = true},
    [DO_STAGE] = {{.icon = ICON_PLAY, "map.endless"}, .use = choose_stage, .adjust = adjust_endless, .discards_game = true},
    [DO_PLAYERS] = {.use = choose_players, .discards_game = true},
    [DO_NEXT_STAGE] = {{.id = "next", ICON_PLAY, "key.next", .lit = true}, .use = deal_next_stage},
    [DO_SHOW_VOUCHER] = {{.id = "voucher", ICON_TICKET, "key.voucher", .letter = 'v', .lit = true}, PLACE_MENU,
                         .opens = DIALOG_VOUCHER, .is_offered = has_voucher},
    [DO_OPEN_GIFT] = {{.id = "gift", .label = "key.gift"}, .use = open_gift, .keeps_win = true},
    [DO_JOIN_RACE] = {{.id = "join", ICON_RACE, "key.join"}, .use = join_race},
    [DO_LEAVE_RACE] = {{.id = "leave", ICON_NO, "players.one"}, .use = leave_race, .keeps_win = true},
    [DO_CLOSE_DIALOG] = {{.id = "continue", ICON_PLAY, "key.continue"}, .use = close_dialog, .keeps_win = true},
    /* input.c acts on these three. */
    [DO_FRESH_VISIT] = {.control = {.id = "fresh", ICON_NEW, "key.fresh", .letter = 'f', .costs = true}},
    [DO_CONFIRM] = {.keeps_win = false},
    [DO_OWN] = {.keeps_win = true},

    {{.id = "access.speech", ICON_SPEECH, "access.speech"}, PLACE_ACCESS,
     .toggles = AID_SPEECH, seat_offers_speech, .keeps_win = true},
    {{.id = "access.quieter", ICON_QUIETER, "access.quieter", .repeats = true}, PLACE_ACCESS,
     .use = change_volume, .is_offered = is_listening, adjust_volume, .keeps_win = true},
    {{.id = "access.louder", ICON_LOUDER, "access.louder", .repeats = true}, PLACE_ACCESS,
     .use = change_volume, .is_offered = is_listening, adjust_volume, .keeps_win = true},
    {{.id = "lower"}, PLACE_ACCESS,
     .toggles = AID_LOWER, .adjust = adjust_lower, .keeps_win = true},
    {{.id = "access.contrast", ICON_CONTRAST, "access.contrast"}, PLACE_ACCESS,
     .toggles = AID_CONTRAST, .keeps_win = true},
    {{.id = "access.slow", ICON_SLOW, "access.slow"}, PLACE_ACCESS,
     .toggles = AID_SLOW, .keeps_win = true},
    {{.id = "access.scan", ICON_SCAN, "access.scan"}, PLACE_ACCESS,
     .toggles = AID_SCAN, switches_are_offered, .keeps_win = true},
    {{.id = "access.calm", ICON_CALM, "access.calm"}, PLACE_ACCESS,
     .toggles = AID_CALM, can_calm, .keeps_win = true},
    {{.id = "access.music", ICON_NO_MUSIC, "access.music"}, PLACE_ACCESS,
     .toggles = AID_NO_MUSIC, has_music, .keeps_win = true},
};
/* clang-format on */

const struct key_type *key_type_of(int kind)
{
    return &keys[kind];
}

struct control seat_key(const struct seat *seat, int kind)
{
    const struct key_type *type = &keys[kind];
    struct control key = type->control;
    key.key.kind = kind;
    key.lit |= seat_has_aid(seat, type->toggles);
    if (type->adjust)
        type->adjust(seat, &key);
    return key;
}

static bool is_in(const struct seat *seat, const struct key_type *type, enum key_place place)
{
    bool gives_way = type->place == PLACE_RIGHT && is_listening(seat);
    bool has_moved =
        type->little_place != PLACE_NONE && (host_is_little(&seat->play.host) || gives_way);
    return (has_moved ? type->little_place : type->place) == place &&
           (!type->is_offered || type->is_offered(seat));
}

int keys_count(const struct seat *seat, enum key_place place)
{
    int count = 0;
    for (int kind = 0; kind < COUNT(keys); kind++)
        count += is_in(seat, &keys[kind], place);
    return count;
}

void keys_list(const struct seat *seat, enum key_place place, struct controls *controls)
{
    for (int kind = 0; kind < COUNT(keys); kind++)
        if (is_in(seat, &keys[kind], place))
            controls_add(controls, seat_key(seat, kind));
}

void keys_list_games(const struct seat *seat, struct controls *controls)
{
    const struct choice_list *games = &seat->context->options->games;
    for (int i = 0; i < games->count && has_other_games(seat); i++) {
        struct phrase id = phrase_format("game.%s", game_names[games->items[i]]);
        controls_add(controls, game_key(seat, DO_SHOW_GAME, games->items[i], id.text));
    }
}

void keys_use(struct seat *seat, struct control_key key)
{
    const struct key_type *type = &keys[key.kind];
    if (type->use) {
        type->use(seat, key.index);
    } else if (type->opens != DIALOG_NONE) {
        if (type->opens == DIALOG_ACCESS)
            seat->window.dialog_aside = seat->window.dialog.kind;
        window_open_dialog(&seat->window, type->opens);
    } else if (type->toggles != AID_NONE) {
        seat->aids ^= 1u << type->toggles;
        seat->unasked_aids &= ~(1u << type->toggles);
        window_fade(&seat->window);
    }
}

struct control players_key(enum players players)
{
    static const struct {
        const char *name;
        enum icon icon;
    } rows[] = {[PLAYERS_ONE] = {"players.one", ICON_ONE_PLAYER},
                [PLAYERS_TWO] = {"players.two", ICON_TWO_PLAYERS},
                [PLAYERS_KIOSK] = {"players.kiosk", ICON_ROBOT},
                [PLAYERS_RACE] = {"players.race", ICON_RACE}};
    const char *name = rows[players].name;
    return (struct control){
        {DO_PLAYERS, (int)players}, name, rows[players].icon, name, .costs = true};
}

struct control level_key(const struct seat *seat, enum level level)
{
    static const char *const names[] = {
        [LEVEL_TINY] = "level.tiny",     [LEVEL_EASY] = "level.easy",
        [LEVEL_MEDIUM] = "level.medium", [LEVEL_HARD] = "level.hard",
        [LEVEL_EXPERT] = "level.expert", [LEVEL_CUSTOM] = "level.custom"};
    return (struct control){{DO_LEVEL, (int)level},
                            names[level],
                            ICON_PICTURE,
                            names[level],
                            .costs = true,
                            .draw_icon = draw_level,
                            .subject = seat->play.shown};
}

struct control game_key(const struct seat *seat, int kind, int game, const char *id)
{
    /* English has every game's, so this never points into the phrase. */
    const char *name =
        strings_get(seat->window.setup.strings, phrase_format("%s.tab", game_names[game]).text);
    return (struct control){{kind, game}, id, ICON_OWN, name, .draw_icon = draw_game_icon};
}

#include "seat/keys.h"

/* clang-format off */
static const struct control keys[] = {
    [DO_UNDO] = {.id = "undo", ICON_UNDO, "key.undo", .letter = 'u', .costs = true, .repeats = true},
    [DO_HINT] = {.id = "hint", ICON_HINT, "key.hint", .letter = 'h', .costs = true},
    [DO_RESTART] = {.id = "restart", ICON_RESTART, "key.restart", .letter = 'r', .costs = true},
    [DO_NEW] = {.id = "new", ICON_NEW, "key.new", .letter = 'n', .costs = true},
    [DO_ASK_LEVEL] = {.id = "level", ICON_PICTURE, "key.level", .letter = 'l'},
    [DO_ASK_PLAYERS] = {.id = "players", ICON_TWO_PLAYERS, "key.players", .letter = 'p'},
    [DO_LOWER] = {.id = "lower", ICON_LOWER, "key.lower"},
    [DO_MUTE] = {.id = "mute", ICON_SOUND, "key.sound", .letter = 'm', .hides_label = true},
    [DO_NEXT_LANGUAGE] = {.id = "language", ICON_GLOBE},
    [DO_ASK_LANGUAGE] = {.id = "languages", ICON_GLOBE, "key.language"},
    [DO_NEXT_STAGE] = {.id = "next", ICON_PLAY, "key.next", .lit = true},
    [DO_SHOW_VOUCHER] = {.id = "voucher", ICON_TICKET, "key.voucher", .letter = 'v', .lit = true},
    [DO_FRESH_VISIT] = {.id = "fresh", ICON_NEW, "key.fresh", .letter = 'f', .costs = true},
    [DO_JOIN_RACE] = {.id = "join", ICON_RACE, "key.join"},
    [DO_LEAVE_RACE] = {.id = "leave", ICON_NO, "players.one"},
    [DO_CLOSE_DIALOG] = {.id = "continue", ICON_PLAY, "key.continue"},
};
/* clang-format on */

static void draw_level(const struct control *control, struct scene *scene, struct rect room)
{
    const struct game_session *session = control->subject;
    enum level level =
        control->key.kind == DO_LEVEL ? (enum level)control->key.index : session_level(session);
    session->game->draw_level(session->state, level, scene, room);
}

struct control seat_key(const struct seat *seat, int kind)
{
    const struct game_session *session = seat->play.shown;
    const struct languages *languages = seat->context->languages;
    struct control key = keys[kind];
    key.key.kind = kind;
    if (kind == DO_ASK_LEVEL) {
        key.draw_icon = draw_level;
        key.subject = session;
    } else if (kind == DO_ASK_PLAYERS && session->choice.players == PLAYERS_KIOSK &&
               !session->raced) {
        key.icon = ICON_ROBOT;
    } else if (kind == DO_LOWER && seat->lowered) {
        key.icon = ICON_RAISE;
        key.label = "key.raise";
    } else if (kind == DO_MUTE && seat->place.muted) {
        key.icon = ICON_MUTED;
    } else if (kind == DO_NEXT_LANGUAGE) {
        key.language = languages_table(languages, languages_after(languages, seat->language));
        if (languages->list.count > 2)
            key.icon = ICON_CHEVRON + (seat->window.setup.mirrored ? LEFT : RIGHT);
    }
    return key;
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

static void draw_game_icon(const struct control *control, struct scene *scene, struct rect square)
{
    all_games[control->key.index]->draw_icon(scene, square);
}

struct control game_key(const struct seat *seat, int kind, int game, const char *id)
{
    /* English has every game's, so this never points into the phrase. */
    const char *name =
        strings_get(seat->window.setup.strings, phrase_format("%s.tab", game_names[game]).text);
    return (struct control){{kind, game}, id, ICON_OWN, name, .draw_icon = draw_game_icon};
}

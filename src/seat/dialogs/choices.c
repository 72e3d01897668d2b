/* The dialogs that the bar's keys open. */
#include "seat/dialogs/dialogs.h"

#include <string.h>

static void fill_confirm(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    (void)seat;
    dialog->title = "dialog.confirm";
    dialog->emblem = ICON_NEW;
    dialog_add_answers(keys, (struct control_key){DO_CLOSE_DIALOG, 0},
                       (struct control_key){DO_CONFIRM, 0});
}

static void fill_level(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    const struct game_session *session = seat->play.shown;
    dialog->title = "dialog.level";
    dialog->is_choice = true;
    for (enum level level = 0; level < LEVEL_COUNT; level++)
        if (level != LEVEL_CUSTOM || session->usual.level == LEVEL_CUSTOM)
            controls_add(keys, level_key(seat, level))->lit = level == session_level(session);
}

static void fill_players(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    const struct game_session *session = seat->play.shown;
    enum players chosen = racing_is_on(&seat->play.racing) ? PLAYERS_RACE
                          : session->raced                 ? PLAYERS_ONE
                                                           : session->choice.players;
    const bool offered[] = {[PLAYERS_ONE] = true,
                            [PLAYERS_TWO] = session->game->has_turns,
                            [PLAYERS_KIOSK] =
                                session->game->has_turns && !host_is_little(&seat->play.host),
                            [PLAYERS_RACE] = seat->place.can_race};
    dialog->title = "dialog.players";
    dialog->is_choice = true;
    for (enum players players = 0; players < COUNT(offered); players++)
        if (offered[players])
            controls_add(keys, players_key(players))->lit = players == chosen;
}

_Static_assert((int)MOST_LANGUAGES < MOST_DIALOG_KEYS, "each language is a key");

static void fill_languages(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    const struct languages *languages = seat->context->languages;
    dialog->title = "key.language";
    dialog->is_choice = true;
    for (int i = 0; i < languages->list.count; i++) {
        const char *code = languages->list.codes[i];
        controls_add(keys, (struct control){{DO_LANGUAGE, i},
                                            phrase_format("language.%s", code).text,
                                            .lit = strcmp(code, seat->language) == 0,
                                            .language = languages_table(languages, code)});
    }
}

const struct dialog_type confirm_dialog = {"confirm", .fill = fill_confirm};
const struct dialog_type level_dialog = {"level", .fill = fill_level};
const struct dialog_type players_dialog = {"players", .fill = fill_players};
const struct dialog_type languages_dialog = {"languages", .fill = fill_languages};

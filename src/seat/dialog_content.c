#include "seat/dialog_content.h"

#include "seat/bar.h"

#include <string.h>

_Static_assert((int)MOST_LANGUAGES <= (int)MOST_DIALOG_BUTTONS, "each language has a button");

static struct dialog_button *add_control(struct dialog *dialog, enum control control,
                                         const char *word, enum icon icon)
{
    struct dialog_button *button =
        dialog_add_button(dialog, (struct target_key){TARGET_CONTROL, (int)control},
                          control_names[control], word, icon);
    button->costs = control <= CONTROL_NEW;
    return button;
}

static struct dialog_button *add_continue(struct dialog *dialog, enum icon icon)
{
    return dialog_add_button(dialog, (struct target_key){TARGET_CLOSE_DIALOG, 0}, "continue",
                             "key.continue", icon);
}

struct dialog dialog_countdown(enum dialog_kind kind, msec from, msec to)
{
    static const struct {
        const char *name, *title;
    } countdowns[] = {[DIALOG_IDLE] = {"idle", "dialog.idle"},
                      [DIALOG_TURN_LIMIT] = {"turn_limit", "dialog.turn_limit"},
                      [DIALOG_CLOSING] = {"closing", "dialog.closing"}};
    struct dialog dialog = {countdowns[kind].name, (int)kind, countdowns[kind].title,
                            .counts_from = from, .counts_to = to};
    add_continue(&dialog, ICON_PLAY)->primary = true;
    if (kind == DIALOG_IDLE)
        dialog_add_button(&dialog, (struct target_key){TARGET_FRESH, 0}, "fresh", "key.fresh",
                          ICON_NEW)
            ->costs = true;
    return dialog;
}

static struct dialog confirm_dialog(const struct play *play)
{
    (void)play;
    return dialog_question("dialog.confirm", ICON_NEW, (struct target_key){TARGET_CLOSE_DIALOG, 0},
                           (struct target_key){TARGET_CONFIRM_DEAL, 0});
}

static void draw_level(const struct dialog_button *button, struct scene *scene, struct rect room)
{
    const struct game_session *session = button->context;
    enum level level =
        button->key.kind == TARGET_LEVEL ? (enum level)button->key.index : session_level(session);
    session->game->draw_level(session->state, level, scene, room);
}

static void picture_level(struct dialog_button *button, const struct game_session *session)
{
    button->draw_icon = draw_level;
    button->context = session;
}

static struct dialog level_dialog(const struct play *play)
{
    const struct game_session *session = play->shown;
    struct dialog dialog = {"level", .title = "dialog.level", .is_choice = true};
    int count = session->usual.level == LEVEL_CUSTOM ? LEVEL_COUNT : LEVEL_CUSTOM;
    for (int level = LEVEL_TINY; level < count; level++) {
        struct phrase name = phrase_format("level.%s", level_name((enum level)level));
        struct dialog_button *button = dialog_add_button(
            &dialog, (struct target_key){TARGET_LEVEL, level}, name.text, name.text, ICON_PICTURE);
        button->primary = level == (int)session_level(session);
        button->costs = true;
        picture_level(button, session);
    }
    return dialog;
}

static struct dialog_button *add_players(struct dialog *dialog, enum players players)
{
    struct phrase name =
        phrase_format("players.%s", players == PLAYERS_RACE ? "race" : player_names[players]);
    struct dialog_button *button = dialog_add_button(
        dialog, (struct target_key){TARGET_PLAYERS, (int)players}, name.text, name.text,
        players == PLAYERS_RACE ? ICON_RACE : ICON_ONE_PLAYER + players);
    button->costs = true;
    return button;
}

static struct dialog players_dialog(const struct play *play)
{
    const struct game_session *session = play->shown;
    struct dialog dialog = {"players", .title = "dialog.players", .is_choice = true};
    enum players chosen = racing_is_on(&play->racing) ? PLAYERS_RACE
                          : session->raced            ? PLAYERS_ONE
                                                      : session->choice.players;
    enum players last = session->game->has_turns ? PLAYERS_KIOSK : PLAYERS_ONE;
    for (enum players players = PLAYERS_ONE; players <= last; players++)
        add_players(&dialog, players)->primary = players == chosen;
    if (play->can_race)
        add_players(&dialog, PLAYERS_RACE)->primary = chosen == PLAYERS_RACE;
    return dialog;
}

static void draw_game_icon(const struct dialog_button *button, struct scene *scene,
                           struct rect square)
{
    all_games[button->key.index]->draw_icon(scene, square);
}

static void add_next_game(struct dialog *dialog, const struct play *play, int kind)
{
    int next = play_next_game(play);
    if (next != play->shown->index)
        dialog_add_button(dialog, (struct target_key){kind, next}, "next_game", "key.next_game",
                          ICON_OWN)
            ->draw_icon = draw_game_icon;
}

/* After the finish, `new` is a rematch. Before it, it is the same deal again. */
static void add_race_keys(struct dialog *dialog, const struct play *play)
{
    int place = racing_place(&play->racing);
    add_control(dialog, CONTROL_NEW, "key.again", place > 0 ? ICON_RACE : ICON_NEW)->primary = true;
    if (place > 0) {
        dialog->title = place == 1 ? "race.won" : "dialog.won";
        add_next_game(dialog, play, TARGET_RACE);
    } else if (play->report.needs_undo && play->report.controls & CONTROL_BIT(CONTROL_UNDO)) {
        add_control(dialog, CONTROL_UNDO, "key.undo", ICON_UNDO);
    }
    add_players(dialog, PLAYERS_ONE);
}

static struct dialog result_dialog(const struct play *play)
{
    const struct game_report *report = &play->report;
    struct dialog dialog = {"result",
                            DIALOG_RESULT,
                            .title = report->headline ? report->headline : "dialog.won",
                            .number = report->headline_number,
                            .emblem = report->celebrate ? ICON_TROPHY : ICON_FLAG,
                            .celebrates = report->celebrate};
    result_card_attach(&play->card, &dialog);
    if (racing_is_on(&play->racing)) {
        add_race_keys(&dialog, play);
        return dialog;
    }

    bool is_win = report_is_win(report);
    if (report->can_continue)
        add_continue(&dialog, ICON_YES);
    else
        add_control(&dialog, CONTROL_NEW, "key.again", ICON_NEW)->primary = !is_win;
    /* Scripts press Enter here, and must not get Next's kind of deal by it. */
    dialog.buttons[0].has_focus = true;
    if (is_win)
        dialog_add_button(&dialog, (struct target_key){TARGET_NEXT_STAGE, 0}, "next", "key.next",
                          ICON_PLAY)
            ->primary = true;
    if (report->can_continue)
        add_control(&dialog, CONTROL_NEW, "key.again", ICON_NEW);
    if (report->needs_undo && report->controls & CONTROL_BIT(CONTROL_UNDO))
        add_control(&dialog, CONTROL_UNDO, "key.undo", ICON_UNDO);
    else if (!report->can_continue)
        picture_level(add_control(&dialog, CONTROL_LEVEL, "key.level", ICON_PICTURE), play->shown);
    add_next_game(&dialog, play, TARGET_TAB);
    return dialog;
}

void dialog_show_new_result(const struct play *play)
{
    window_open_dialog(play->window, result_dialog(play), play->host.now);
}

void dialog_show_languages(const struct play *play, const char *present)
{
    const struct languages *languages = play->environment->languages;
    struct dialog dialog = {"languages", DIALOG_LANGUAGES, .title = "key.language",
                            .is_choice = true};
    for (int i = 0; i < languages->list.count; i++) {
        const char *code = languages->list.codes[i];
        struct dialog_button *button =
            dialog_add_button(&dialog, (struct target_key){TARGET_LANGUAGE, i},
                              phrase_format("language.%s", code).text, "", ICON_NONE);
        button->language = languages_table(languages, code);
        button->primary = strcmp(code, present) == 0;
    }
    window_open_dialog(play->window, dialog, play->host.now);
}

void dialog_show(struct play *play, enum dialog_kind kind)
{
    static struct dialog (*const makers[])(const struct play *) = {
        [DIALOG_CONFIRM] = confirm_dialog,
        [DIALOG_LEVEL] = level_dialog,
        [DIALOG_PLAYERS] = players_dialog,
        [DIALOG_RESULT] = result_dialog,
    };
    if (kind == DIALOG_NONE) {
        window_close_dialog(play->window, play->host.now);
        return;
    }
    if (kind == DIALOG_RESULT)
        play_fill_card(play);
    struct dialog dialog = makers[kind](play);
    dialog.kind = (int)kind;
    window_open_dialog(play->window, dialog, play->host.now);
}

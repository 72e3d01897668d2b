#include "seat/dialog_content.h"

#include "seat/bar.h"

#include <string.h>

_Static_assert((int)MOST_LANGUAGES <= (int)MOST_DIALOG_BUTTONS, "each language has a button");

static struct dialog_button *add_control(struct dialog *dialog, enum control control,
                                         const char *word, enum icon icon)
{
    return dialog_add_button(dialog, (struct target_key){TARGET_CONTROL, (int)control},
                             control_names[control], word, icon);
}

static void add_continue(struct dialog *dialog)
{
    dialog_add_button(dialog, (struct target_key){TARGET_CLOSE_DIALOG, 0}, "continue",
                      "key.continue", ICON_PLAY)
        ->primary = true;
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
    add_continue(&dialog);
    return dialog;
}

static struct dialog confirm_dialog(const struct play *play)
{
    (void)play;
    return dialog_question("dialog.confirm", ICON_NEW, (struct target_key){TARGET_CLOSE_DIALOG, 0},
                           (struct target_key){TARGET_CONFIRM_DEAL, 0});
}

static struct dialog level_dialog(const struct play *play)
{
    struct dialog dialog = {"level", .title = "dialog.level", .is_choice = true};
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        struct phrase name = phrase_format("level.%s", level_name(level));
        if (level != LEVEL_CUSTOM || play->shown->usual_level == LEVEL_CUSTOM)
            dialog_add_button(&dialog, (struct target_key){TARGET_LEVEL, (int)level}, name.text,
                              name.text, level_icon(level))
                ->primary = level == play->shown->level;
    }
    return dialog;
}

static struct dialog players_dialog(const struct play *play)
{
    struct dialog dialog = {"players", .title = "dialog.players", .is_choice = true};
    for (enum players players = PLAYERS_ONE; players < PLAYERS_COUNT; players++) {
        struct phrase name = phrase_format("players.%s", player_names[players]);
        dialog_add_button(&dialog, (struct target_key){TARGET_PLAYERS, (int)players}, name.text,
                          name.text, ICON_ONE_PLAYER + players)
            ->primary = players == play->shown->players;
    }
    return dialog;
}

static struct dialog result_dialog(const struct play *play)
{
    const struct game_report *report = &play->report;
    /* It stays for a moment, or a player who is still tapping would close it unseen. */
    struct dialog dialog = {"result",
                            .title = report->headline ? report->headline : "dialog.won",
                            .number = report->goal_number,
                            .emblem = report->celebrate ? ICON_TROPHY : ICON_FLAG,
                            .is_result = true,
                            .celebrates = report->celebrate,
                            .stars = report->stars,
                            .stays_for = SECOND};
    memcpy(dialog.counters, report->counters, sizeof(dialog.counters));

    if (report->can_continue)
        add_continue(&dialog);
    add_control(&dialog, CONTROL_NEW, "key.again", ICON_RESTART)->primary = !report->can_continue;
    if (report->needs_undo && report->controls & CONTROL_BIT(CONTROL_UNDO))
        add_control(&dialog, CONTROL_UNDO, "key.undo", ICON_UNDO);
    else if (!report->can_continue)
        add_control(&dialog, CONTROL_LEVEL, "key.level", ICON_BARS + 3);
    int next = play_next_game(play);
    if (next != play->shown->index)
        dialog_add_button(&dialog, (struct target_key){TARGET_TAB, next}, "next_game",
                          "key.next_game", ICON_OWN)
            ->draw_icon = all_games[next]->draw_icon;
    return dialog;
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

void dialog_show(const struct play *play, enum dialog_kind kind)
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
    struct dialog dialog = makers[kind](play);
    dialog.kind = (int)kind;
    window_open_dialog(play->window, dialog, play->host.now);
}

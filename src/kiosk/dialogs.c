/* What each dialog says and offers. */
#include "kiosk/model.h"

enum { OPEN_TIME = 300, CLOSE_TIME = 160 };

static struct dialog_button *add_control(struct dialog *dialog, enum control control,
                                         const char *word, enum icon icon)
{
    return dialog_add_button(dialog, (struct target_key){TARGET_CONTROL, (int)control},
                             control_names[control], word, icon);
}

static void add_continue(struct dialog *dialog)
{
    dialog_add_button(dialog, (struct target_key){TARGET_CONTINUE, 0}, "continue", "key.continue",
                      ICON_PLAY)
        ->primary = true;
}

static void fill_countdown(struct kiosk *kiosk, struct dialog *dialog)
{
    bool idle = dialog->kind == DIALOG_IDLE;
    dialog->title = idle                             ? "dialog.idle"
                    : dialog->kind == DIALOG_CLOSING ? "dialog.closing"
                                                     : "dialog.turn_limit";
    dialog->counts_from = kiosk->host.now;
    dialog->counts_to =
        idle ? kiosk->host.now + kiosk->options->idle_warning : kiosk->visit.ends_at;
    add_continue(dialog);
}

static void fill_confirm(struct kiosk *kiosk, struct dialog *dialog)
{
    (void)kiosk;
    static const struct {
        const char *title;
        enum icon emblem;
    } questions[] = {
        [DIALOG_CONFIRM] = {"dialog.confirm", ICON_NEW},
        [DIALOG_RESET_SCORES] = {"staff.reset_question", ICON_TROPHY},
        [DIALOG_SHUT_DOWN] = {"staff.shut_down_question", ICON_POWER},
    };
    dialog->title = questions[dialog->kind].title;
    dialog->emblem = questions[dialog->kind].emblem;
    dialog_add_button(dialog, (struct target_key){TARGET_ANSWER, 0}, "no", "key.no", ICON_NO);
    dialog_add_button(dialog, (struct target_key){TARGET_ANSWER, 1}, "yes", "key.yes", ICON_YES)
        ->primary = true;
}

static void fill_level(struct kiosk *kiosk, struct dialog *dialog)
{
    const struct slot *slot = shown_slot(kiosk);
    dialog->title = "dialog.level";
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        struct phrase name = phrase_format("level.%s", level_name(level));
        if (level != LEVEL_CUSTOM || slot->usual_level == LEVEL_CUSTOM)
            dialog_add_button(dialog, (struct target_key){TARGET_LEVEL, (int)level}, name.text,
                              name.text, level_icon(level))
                ->primary = level == slot->level;
    }
}

static void fill_players(struct kiosk *kiosk, struct dialog *dialog)
{
    dialog->title = "dialog.players";
    for (enum players players = PLAYERS_ONE; players < PLAYERS_COUNT; players++) {
        struct phrase name = phrase_format("players.%s", player_names[players]);
        dialog_add_button(dialog, (struct target_key){TARGET_PLAYERS, (int)players}, name.text,
                          name.text, ICON_ONE_PLAYER + players)
            ->primary = players == shown_slot(kiosk)->players;
    }
}

static void fill_result(struct kiosk *kiosk, struct dialog *dialog)
{
    const struct game_report *report = &kiosk->report;
    dialog->title = report->headline ? report->headline : "dialog.won";
    dialog->number = report->goal_number;
    dialog->stars = report->stars;
    dialog->emblem = report->celebrate ? ICON_TROPHY : ICON_FLAG;
    memcpy(dialog->counters, report->counters, sizeof(dialog->counters));

    if (report->can_continue)
        add_continue(dialog);
    add_control(dialog, CONTROL_NEW, "key.again", ICON_RESTART)->primary = !report->can_continue;
    if (report->needs_undo && report->controls & CONTROL_BIT(CONTROL_UNDO))
        add_control(dialog, CONTROL_UNDO, "key.undo", ICON_UNDO);
    else if (!report->can_continue)
        add_control(dialog, CONTROL_LEVEL, "key.level", ICON_BARS + 3);
    int next = play_next_game(kiosk);
    if (next != kiosk->shown)
        dialog_add_button(dialog, (struct target_key){TARGET_TAB, next}, "next_game",
                          "key.next_game", ICON_OWN)
            ->game = all_games[next];
}

void dialog_open(struct kiosk *kiosk, enum dialog_kind kind)
{
    static void (*const fillers[])(struct kiosk *, struct dialog *) = {
        [DIALOG_IDLE] = fill_countdown,    [DIALOG_TURN_LIMIT] = fill_countdown,
        [DIALOG_CLOSING] = fill_countdown, [DIALOG_RESET_SCORES] = fill_confirm,
        [DIALOG_CONFIRM] = fill_confirm,   [DIALOG_LEVEL] = fill_level,
        [DIALOG_PLAYERS] = fill_players,   [DIALOG_RESULT] = fill_result,
        [DIALOG_SHUT_DOWN] = fill_confirm,
    };
    msec now = kiosk->host.now;
    dialog_close(kiosk);
    kiosk->dialog = (struct dialog){.kind = kind, .presence = {0, 1, now, OPEN_TIME, ease_linear}};
    fillers[kind](kiosk, &kiosk->dialog);
    dialog_arrange(&kiosk->dialog, &kiosk->scale);
    tween_to(&kiosk->dimming, 1, now, OPEN_TIME, ease_out);
    gestures_spend_all(&kiosk->gestures);
    kiosk->toast.message = NULL;
    kiosk->focus.in_dialog = -1;
}

void dialog_close(struct kiosk *kiosk)
{
    if (kiosk->dialog.kind == DIALOG_NONE)
        return;
    kiosk->leaving_dialog = kiosk->dialog;
    kiosk->dialog.kind = DIALOG_NONE;
    tween_to(&kiosk->leaving_dialog.presence, 0, kiosk->host.now, CLOSE_TIME, ease_linear);
    tween_to(&kiosk->dimming, 0, kiosk->host.now, CLOSE_TIME, ease_linear);
    gestures_spend_all(&kiosk->gestures);
}

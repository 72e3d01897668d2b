#include "seat/actions.h"

#include "seat/dialog_content.h"

static void call_race(struct play *play, int game)
{
    dialog_show(play, DIALOG_NONE);
    seat_events_add(
        play->events,
        (struct seat_event){SEAT_RACE_CALLED, game, .level = session_level(&play->sessions[game])});
}

static void deal(struct play *play, struct deal_choice choice)
{
    const struct racing *racing = &play->racing;
    if (choice.players != PLAYERS_RACE)
        play_deal(play, choice);
    else if (racing->news.phase == RACE_RUNNING && racing_place(racing) == 0)
        play_deal_race(play);
    else
        call_race(play, play->shown->index);
}

static void use_control(struct play *play, enum control control)
{
    static const enum action_kind actions[] = {[CONTROL_UNDO] = ACTION_UNDO,
                                               [CONTROL_HINT] = ACTION_HINT,
                                               [CONTROL_RESTART] = ACTION_RESTART};
    if (control == CONTROL_NEW) {
        deal(play, racing_is_on(&play->racing) ? (struct deal_choice){.players = PLAYERS_RACE}
                                               : play->shown->choice);
    } else if (control == CONTROL_LEVEL || control == CONTROL_PLAYERS) {
        dialog_show(play, control == CONTROL_LEVEL ? DIALOG_LEVEL : DIALOG_PLAYERS);
    } else {
        dialog_show(play, DIALOG_NONE);
        play_act(play, (struct action){.kind = actions[control]});
    }
}

static void use_language(struct play *play, struct preferences *preferences, const char *code)
{
    dialog_show(play, DIALOG_NONE);
    window_fade(play->window, play->host.now);
    preferences_set_language(preferences, play, code);
}

static void apply(struct play *play, struct preferences *preferences, struct target_key key)
{
    const struct languages *languages = play->environment->languages;
    struct deal_choice choice = play->shown->choice;
    switch (key.kind) {
    case TARGET_PIECE:
        play_act(play, (struct action){ACTION_PICK, .index = key.index});
        break;
    case TARGET_ARROW:
        play_act(play, (struct action){ACTION_SLIDE, .index = key.index});
        break;
    case TARGET_CONTROL:
        use_control(play, (enum control)key.index);
        break;
    case TARGET_TAB:
        play_show(play, key.index);
        break;
    case TARGET_NEXT_LANGUAGE:
        use_language(play, preferences, languages_after(languages, preferences->language));
        break;
    case TARGET_PICKER:
        dialog_show_languages(play, preferences->language);
        break;
    case TARGET_LANGUAGE:
        use_language(play, preferences, languages->list.codes[key.index]);
        break;
    case TARGET_MUTE:
        seat_events_add(play->events, (struct seat_event){.kind = SEAT_MUTE_PRESSED});
        break;
    case TARGET_LOWER:
        preferences->lowered = !preferences->lowered;
        break;
    case TARGET_NEXT_STAGE:
        play_next_stage(play);
        break;
    case TARGET_LEVEL:
        deal(play, (struct deal_choice){(enum level)key.index, .players = choice.players});
        break;
    case TARGET_PLAYERS:
        choice.players = (enum players)key.index;
        deal(play, choice);
        break;
    case TARGET_RACE:
        call_race(play, key.index);
        break;
    case TARGET_JOIN:
        if (play->window->dialog.kind == DIALOG_CONFIRM)
            dialog_show(play, DIALOG_NONE);
        seat_events_add(play->events, (struct seat_event){.kind = SEAT_RACE_JOINED});
        break;
    case TARGET_LEAVE_RACE:
        play_leave_race(play);
        break;
    default:
        dialog_show(play, DIALOG_NONE);
    }
}

static bool discards_game(const struct play *play, struct target_key key)
{
    if (key.kind == TARGET_JOIN)
        return !play->demo && !racing_is_on(&play->racing) &&
               play->racing.news.invitation.game == play->shown->index;
    return target_is(key, TARGET_CONTROL, CONTROL_NEW) || key.kind == TARGET_LEVEL ||
           key.kind == TARGET_PLAYERS;
}

static bool skips_card(const struct play *play, struct target_key key)
{
    return discards_game(play, key) || key.kind == TARGET_TAB || key.kind == TARGET_JOIN ||
           key.kind == TARGET_CONTROL;
}

static void use_target(struct play *play, struct preferences *preferences, struct target_key key)
{
    bool is_confirmed = key.kind == TARGET_CONFIRM_DEAL;
    if (key.kind >= TARGET_SHELL)
        play_add_sound(play, SOUND_TAP);
    if (is_confirmed)
        key = play->requested;
    if (play_owes_card(play) && skips_card(play, key)) {
        play_hurry_card(play);
    } else if (!is_confirmed && discards_game(play, key) && play_is_worth_keeping(play) &&
               play->window->dialog.kind != DIALOG_RESULT) {
        play->requested = key;
        dialog_show(play, DIALOG_CONFIRM);
    } else {
        apply(play, preferences, key);
    }
}

static struct target_key target_of_letter(int key)
{
    static const char letters[CONTROL_COUNT] = {'u', 'h', 'r', 'n', 'l', 'p'};
    for (int control = 0; control < CONTROL_COUNT; control++)
        if ((key == KEY_ERASE ? 'u' : key) == letters[control])
            return (struct target_key){TARGET_CONTROL, control};
    return (struct target_key){key == 'm' ? TARGET_MUTE : TARGET_NONE, 0};
}

static void use_shortcut(struct play *play, struct preferences *preferences,
                         const struct target_groups *groups, int key)
{
    const struct choice_list *games = &play->environment->options->games;
    struct targets targets;
    window_list_targets(play->window, groups, &targets);
    if (key >= '1' && key < '1' + play_count_tabs(play))
        use_target(play, preferences, (struct target_key){TARGET_TAB, games->items[key - '1']});
    else if (targets_find(&targets, target_of_letter(key)))
        use_target(play, preferences, target_of_letter(key));
}

void actions_perform(struct play *play, struct preferences *preferences,
                     const struct target_groups *groups, struct activation activation)
{
    if (activation.kind == ACTIVATED_TARGET)
        use_target(play, preferences, activation.target);
    else if (activation.kind == ACTIVATED_SWIPE)
        play_act(play, (struct action){ACTION_SLIDE, .index = (int)activation.direction});
    else if (activation.kind == ACTIVATED_DRAG || activation.kind == ACTIVATED_DROP)
        play_act(play,
                 (struct action){activation.kind == ACTIVATED_DRAG ? ACTION_DRAG : ACTION_DROP,
                                 activation.target.index, activation.drag});
    else if (activation.kind == ACTIVATED_DISMISS)
        play_act(play, (struct action){.kind = ACTION_PUT_DOWN});
    else if (activation.kind == ACTIVATED_KEY)
        use_shortcut(play, preferences, groups, activation.key);
}

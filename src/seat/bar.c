#include "seat/bar.h"

#include "ui/widgets.h"

#include <stdio.h>

const char *const control_names[CONTROL_COUNT] = {"undo", "hint",  "restart",
                                                  "new",  "level", "players"};

void preferences_set_language(struct preferences *preferences, struct play *play, const char *code)
{
    snprintf(preferences->language, sizeof(preferences->language), "%s", code);
    play_set_language(play, preferences->language);
}

static void list_extras(const struct play *play, struct targets *targets)
{
    struct extra_key keys[MOST_EXTRAS];
    for (int i = 0, count = play_list_extras(play, keys); i < count; i++)
        targets_add(targets, (struct target_key){keys[i].kind, 0}, play->layout.extras[i], "%s",
                    keys[i].id);
}

bool bar_find_language_key(const struct play *play, struct target *key)
{
    struct targets extras = {0};
    list_extras(play, &extras);
    if (play->environment->languages->list.count < 2)
        return false;
    *key = extras.items[extras.count - 1];
    return true;
}

void bar_list_targets(const struct play *play, struct targets *targets)
{
    const struct seat_layout *layout = &play->layout;
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (!(play->report.controls & CONTROL_BIT(control)))
            continue;
        struct target *target =
            targets_add(targets, (struct target_key){TARGET_CONTROL, control},
                        layout->controls[control], "%s", control_names[control]);
        target->repeats = control == CONTROL_UNDO;
        target->costs = control <= CONTROL_NEW;
    }

    const struct choice_list *games = &play->environment->options->games;
    if (layout->folded)
        targets_add(targets, (struct target_key){TARGET_TAB, play_next_game(play)}, layout->tabs[0],
                    "next_game");
    for (int i = 0; i < games->count && play_count_tabs(play) > 1 && !layout->folded; i++)
        targets_add(targets, (struct target_key){TARGET_TAB, games->items[i]}, layout->tabs[i],
                    "game.%s", game_names[games->items[i]]);
    list_extras(play, targets);
}

static struct key_look control_look(const struct play *play, enum control control,
                                    const struct scene *scene)
{
    static const enum icon icons[CONTROL_COUNT] = {ICON_UNDO, ICON_HINT, ICON_RESTART, ICON_NEW};
    const struct game_session *session = play->shown;
    const struct game_report *report = &play->report;
    struct key_look look = {
        icons[control],
        .word = scene_string(scene, phrase_format("key.%s", control_names[control]).text)};
    if (control == CONTROL_LEVEL) {
        look.icon = ICON_PICTURE;
        look.word =
            scene_string(scene, phrase_format("level.%s", level_name(session_level(session))).text);
    } else if (control == CONTROL_PLAYERS) {
        bool has_robot = session->choice.players == PLAYERS_KIOSK && !session->raced;
        look.icon = has_robot ? ICON_ROBOT : ICON_TWO_PLAYERS;
    }
    look.dimmed = control == CONTROL_UNDO && !report->can_undo;

    /* The accent shows the way out of a game that cannot go on. Hint costs, so it never has it. */
    bool over = report->status != STATUS_PLAYING && !report->can_continue;
    enum control suggested = over ? CONTROL_NEW : CONTROL_COUNT;
    if (report->needs_undo && report->controls & CONTROL_BIT(CONTROL_UNDO))
        suggested = CONTROL_UNDO;
    look.colour = control == suggested ? scene->colours->accent : 0;
    return look;
}

const char *bar_tab_word(const struct scene *scene, int game)
{
    return scene_string(scene, phrase_format("%s.tab", game_names[game]).text);
}

static void draw_tabs(const struct play *play, struct scene *scene)
{
    const struct seat_layout *layout = &play->layout;
    const struct choice_list *games = &play->environment->options->games;
    float radius = key_radius(layout->tabs[0]);
    draw_panel(scene, layout->tab_strip, radius + layout->tabs[0].y - layout->tab_strip.y);
    for (int i = 0; i < games->count; i++) {
        int game = games->items[i];
        struct rect tab = layout->tabs[i];
        bool pressed = scene_pressing(scene, (struct target_key){TARGET_TAB, game});
        bool shown = game == play->shown->index;
        if (shown)
            tab = draw_slab(scene, tab, radius, scene->colours->paper, pressed);
        else if (pressed)
            draw_rounded(scene->canvas, tab, radius, colour_faded(scene->colours->text, 0.16f));
        struct rect icon;
        struct rect word;
        key_contents(scene, rect_moved(tab, 0, pressed && !shown ? roundf(tab.h * 0.03f) : 0),
                     bar_tab_word(scene, game), &icon, &word);
        all_games[game]->draw_icon(scene, rect_inset(icon, -icon.w * 0.08f));
        draw_key_word(scene, bar_tab_word(scene, game), word,
                      shown ? ink_on(scene, scene->colours->paper) : scene->colours->text);
    }
}

void bar_draw_language_key(const struct play *play, struct target_key key, struct rect rect,
                           struct scene *scene)
{
    if (key.kind == TARGET_PICKER) {
        draw_key(scene, rect, key,
                 (struct key_look){ICON_GLOBE, .word = scene_string(scene, "key.language")});
        return;
    }
    /* It names the language that it changes to, in that language. */
    const struct languages *languages = play->environment->languages;
    const struct strings *next =
        languages_table(languages, languages_after(languages, play->host.language));
    enum icon onwards = ICON_CHEVRON + (scene->mirrored ? LEFT : RIGHT);
    struct key_look look = {.icon = play_has_picker(play) ? onwards : ICON_GLOBE};
    draw_language_key(scene, rect, key, look, next);
}

static void draw_extras(const struct play *play, const struct preferences *preferences,
                        struct scene *scene)
{
    struct targets extras = {0};
    list_extras(play, &extras);
    for (const struct target *extra = extras.items; extra < extras.items + extras.count; extra++) {
        if (extra->key.kind == TARGET_LOWER)
            draw_key(
                scene, extra->rect, extra->key,
                (struct key_look){
                    preferences->lowered ? ICON_RAISE : ICON_LOWER,
                    .word = scene_string(scene, preferences->lowered ? "key.raise" : "key.lower")});
        else if (extra->key.kind == TARGET_MUTE)
            draw_key(scene, extra->rect, extra->key,
                     (struct key_look){.icon = preferences->muted ? ICON_MUTED : ICON_SOUND});
        else
            bar_draw_language_key(play, extra->key, extra->rect, scene);
    }
}

static void draw_control(const struct play *play, enum control control, struct scene *scene)
{
    const struct game_session *session = play->shown;
    struct rect room = draw_key(scene, play->layout.controls[control],
                                (struct target_key){TARGET_CONTROL, (int)control},
                                control_look(play, control, scene));
    if (control == CONTROL_LEVEL)
        session->game->draw_level(session->state, session_level(session), scene, room);
}

void bar_draw(const struct play *play, const struct preferences *preferences, struct scene *scene)
{
    const struct seat_layout *layout = &play->layout;
    if (layout->folded) {
        int next = play_next_game(play);
        all_games[next]->draw_icon(
            scene, draw_key(scene, layout->tabs[0], (struct target_key){TARGET_TAB, next},
                            (struct key_look){ICON_OWN, .word = bar_tab_word(scene, next)}));
    } else if (play_count_tabs(play) > 1) {
        draw_tabs(play, scene);
    }
    for (enum control control = CONTROL_UNDO; control < CONTROL_COUNT; control++)
        if (play->report.controls & CONTROL_BIT(control))
            draw_control(play, control, scene);
    draw_extras(play, preferences, scene);

    struct rect undo = layout->controls[CONTROL_UNDO];
    if (play->report.needs_undo && play->report.controls & CONTROL_BIT(CONTROL_UNDO))
        draw_pulse(scene, undo, key_radius(undo), play->stuck_at);
}

#include "seat/bar.h"

#include <stdio.h>

const char *const control_names[CONTROL_COUNT] = {"undo", "hint",  "restart",
                                                  "new",  "level", "players"};

void preferences_set_language(struct preferences *preferences, struct play *play, const char *code)
{
    snprintf(preferences->language, sizeof(preferences->language), "%s", code);
    play->host.language = preferences->language;
    play_set_mirrored(
        play, strings_are_right_to_left(languages_table(play->environment->languages, code)));
}

enum icon level_icon(enum level level)
{
    return level == LEVEL_CUSTOM ? ICON_SPARK : ICON_BARS + level;
}

void bar_list_targets(const struct play *play, struct targets *targets)
{
    const struct seat_layout *layout = &play->layout;
    for (int control = 0; control < CONTROL_COUNT; control++)
        if (play->report.controls & CONTROL_BIT(control))
            targets_add(targets, (struct target_key){TARGET_CONTROL, control},
                        layout->controls[control], "%s", control_names[control]);

    const struct choice_list *games = &play->environment->options->games;
    if (layout->folded)
        targets_add(targets, (struct target_key){TARGET_TAB, play_next_game(play)}, layout->tabs[0],
                    "next_game");
    for (int i = 0; i < games->count && games->count > 1 && !layout->folded; i++)
        targets_add(targets, (struct target_key){TARGET_TAB, games->items[i]}, layout->tabs[i],
                    "game.%s", game_names[games->items[i]]);

    bool has_mute = play_has_mute(play);
    if (has_mute)
        targets_add(targets, (struct target_key){TARGET_MUTE, 0}, layout->extras[0], "mute");
    if (play->environment->languages->list.count > 1)
        targets_add(targets, (struct target_key){TARGET_NEXT_LANGUAGE, 0}, layout->extras[has_mute],
                    "language");
    if (play_has_picker(play))
        targets_add(targets, (struct target_key){TARGET_PICKER, 0}, layout->extras[has_mute + 1],
                    "languages");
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
        look.icon = level_icon(session->level);
        look.word = scene_string(scene, phrase_format("level.%s", level_name(session->level)).text);
    } else if (control == CONTROL_PLAYERS) {
        look.icon = session->players == PLAYERS_KIOSK ? ICON_ROBOT : ICON_TWO_PLAYERS;
    }
    look.dimmed = control == CONTROL_UNDO && !report->can_undo;

    /* The accent goes to the key that helps most just now. */
    bool over = report->status != STATUS_PLAYING && !report->can_continue;
    enum control suggested = over ? CONTROL_NEW : CONTROL_HINT;
    if (report->needs_undo && report->controls & CONTROL_BIT(CONTROL_UNDO))
        suggested = CONTROL_UNDO;
    look.colour = control == suggested ? scene->colours->accent : 0;
    return look;
}

static const char *tab_word(const struct scene *scene, int game)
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
                     tab_word(scene, game), &icon, &word);
        all_games[game]->draw_icon(scene, rect_inset(icon, -icon.w * 0.08f));
        draw_key_word(scene, tab_word(scene, game), word,
                      shown ? ink_on(scene, scene->colours->paper) : scene->colours->text);
    }
}

/* It names the language that it changes to, in that language. */
static void draw_next_language(const struct play *play, const char *present, struct scene *scene,
                               struct rect rect)
{
    const struct languages *languages = play->environment->languages;
    const struct strings *next = languages_table(languages, languages_after(languages, present));
    struct target_key key = {TARGET_NEXT_LANGUAGE, 0};
    enum icon onwards = ICON_CHEVRON + (scene->mirrored ? LEFT : RIGHT);
    struct key_look look = {.icon = play_has_picker(play) ? onwards : ICON_GLOBE};
    draw_language_key(scene, rect, key, look, next);
}

void bar_draw_picker(struct scene *scene, struct rect rect)
{
    draw_key(scene, rect, (struct target_key){TARGET_PICKER, 0},
             (struct key_look){ICON_GLOBE, .word = scene_string(scene, "key.language")});
}

void bar_draw(const struct play *play, const struct preferences *preferences, struct scene *scene)
{
    const struct seat_layout *layout = &play->layout;
    if (layout->folded) {
        int next = play_next_game(play);
        all_games[next]->draw_icon(
            scene, draw_key(scene, layout->tabs[0], (struct target_key){TARGET_TAB, next},
                            (struct key_look){ICON_OWN, .word = tab_word(scene, next)}));
    } else if (play->environment->options->games.count > 1) {
        draw_tabs(play, scene);
    }
    for (enum control control = CONTROL_UNDO; control < CONTROL_COUNT; control++)
        if (play->report.controls & CONTROL_BIT(control))
            draw_key(scene, layout->controls[control],
                     (struct target_key){TARGET_CONTROL, (int)control},
                     control_look(play, control, scene));
    bool has_mute = play_has_mute(play);
    if (has_mute)
        draw_key(scene, layout->extras[0], (struct target_key){TARGET_MUTE, 0},
                 (struct key_look){.icon = preferences->muted ? ICON_MUTED : ICON_SOUND});
    if (play->environment->languages->list.count > 1)
        draw_next_language(play, preferences->language, scene, layout->extras[has_mute]);
    if (play_has_picker(play))
        bar_draw_picker(scene, layout->extras[has_mute + 1]);

    struct rect undo = layout->controls[CONTROL_UNDO];
    if (play->report.needs_undo && play->report.controls & CONTROL_BIT(CONTROL_UNDO))
        draw_pulse(scene, undo, key_radius(undo), play->stuck_at);
}

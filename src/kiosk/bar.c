/* The bottom bar: tabs, the game's controls, mute and language. */
#include "kiosk/model.h"

enum icon level_icon(enum level level)
{
    return level == LEVEL_CUSTOM ? ICON_SPARK : ICON_BARS + level;
}

static struct key_look control_look(const struct kiosk *kiosk, enum control control,
                                    const struct scene *scene)
{
    static const enum icon icons[CONTROL_COUNT] = {ICON_UNDO, ICON_HINT, ICON_RESTART, ICON_NEW};
    const struct slot *slot = &kiosk->slots[kiosk->shown];
    const struct game_report *report = &kiosk->report;
    struct key_look look = {
        icons[control],
        .word = scene_string(scene, phrase_format("key.%s", control_names[control]).text)};
    if (control == CONTROL_LEVEL) {
        look.icon = level_icon(slot->level);
        look.word = scene_string(scene, phrase_format("level.%s", level_name(slot->level)).text);
    } else if (control == CONTROL_PLAYERS) {
        look.icon = slot->players == PLAYERS_KIOSK ? ICON_ROBOT : ICON_TWO_PLAYERS;
    }
    look.dimmed = control == CONTROL_UNDO && !report->can_undo;

    /* The accent goes to the key that helps most just now. */
    bool over = report->status != STATUS_PLAYING && !report->can_continue;
    enum control suggested = over ? CONTROL_NEW : CONTROL_HINT;
    if (report->needs_undo && report->controls & CONTROL_BIT(CONTROL_UNDO))
        suggested = CONTROL_UNDO;
    look.colour = control == suggested ? scene->accent : 0;
    return look;
}

static const char *tab_word(const struct scene *scene, int game)
{
    return scene_string(scene, phrase_format("%s.tab", game_names[game]).text);
}

static void draw_tabs(const struct kiosk *kiosk, struct scene *scene)
{
    const struct shell_layout *layout = &kiosk->layout;
    const struct choice_list *games = &kiosk->options->games;
    float radius = key_radius(layout->tabs[0]);
    draw_rounded(scene->canvas, layout->tab_strip, radius + layout->tabs[0].x - layout->tab_strip.x,
                 scene->theme->panel);
    for (int i = 0; i < games->count; i++) {
        int game = games->items[i];
        struct rect tab = layout->tabs[i];
        bool pressed = gestures_pressing(scene->gestures, (struct target_key){TARGET_TAB, game});
        if (game == kiosk->shown || pressed)
            draw_rounded(scene->canvas, tab, radius, game == kiosk->shown ? WHITE : 0x28ffffff);
        struct rect icon;
        struct rect word;
        key_contents(scene, rect_moved(tab, 0, pressed ? roundf(tab.h * 0.03f) : 0), true, &icon,
                     &word);
        all_games[game]->draw_icon(scene, icon);
        draw_key_word(scene, tab_word(scene, game), word, game == kiosk->shown ? INK : WHITE);
    }
}

/* It names the language that it changes to, in that language. */
static void draw_language_key(const struct kiosk *kiosk, struct scene *scene, struct rect rect)
{
    int next = (kiosk->language + 1) % kiosk->languages.list.count;
    const char *name = strings_own(&kiosk->languages.tables[next], "language.name");
    draw_key(scene, rect, (struct target_key){TARGET_LANGUAGE, 0},
             (struct key_look){scene->scale->key_words ? ICON_GLOBE : ICON_NONE,
                               .word = name ? name : kiosk->languages.list.codes[next]});
}

void bar_draw(const struct kiosk *kiosk, struct scene *scene)
{
    const struct shell_layout *layout = &kiosk->layout;
    if (layout->folded) {
        int next = play_next_game(kiosk);
        all_games[next]->draw_icon(
            scene, draw_key(scene, layout->tabs[0], (struct target_key){TARGET_TAB, next},
                            (struct key_look){ICON_OWN, .word = tab_word(scene, next)}));
    } else if (kiosk->options->games.count > 1) {
        draw_tabs(kiosk, scene);
    }
    for (enum control control = CONTROL_UNDO; control < CONTROL_COUNT; control++)
        if (kiosk->report.controls & CONTROL_BIT(control))
            draw_key(scene, layout->controls[control],
                     (struct target_key){TARGET_CONTROL, (int)control},
                     control_look(kiosk, control, scene));
    bool has_mute = controls_have_mute(kiosk);
    if (has_mute)
        draw_key(scene, layout->extras[0], (struct target_key){TARGET_MUTE, 0},
                 (struct key_look){.icon = kiosk->muted ? ICON_MUTED : ICON_SOUND});
    if (kiosk->languages.list.count > 1)
        draw_language_key(kiosk, scene, layout->extras[has_mute]);

    struct rect undo = layout->controls[CONTROL_UNDO];
    if (kiosk->report.needs_undo && kiosk->report.controls & CONTROL_BIT(CONTROL_UNDO))
        draw_pulse(scene, undo, key_radius(undo), kiosk->stuck_at);
}

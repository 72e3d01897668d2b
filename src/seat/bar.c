#include "seat/parts.h"
#include "ui/widgets.h"

/* Each in the order that it has on the screen. */
static const int game_keys[MOST_GAME_KEYS] = {DO_UNDO, DO_HINT,      DO_RESTART,
                                              DO_NEW,  DO_ASK_LEVEL, DO_ASK_PLAYERS};
static const int end_keys[MOST_END_KEYS] = {DO_LOWER, DO_MUTE, DO_NEXT_LANGUAGE, DO_ASK_LANGUAGE};

static bool offers(const struct seat *seat, int kind)
{
    const struct play *play = &seat->play;
    switch (kind) {
    case DO_UNDO:
        return play->report.has_undo;
    case DO_HINT:
        return play->report.has_hint && !racing_is_on(&play->racing);
    case DO_RESTART:
        return play->report.has_restart;
    case DO_ASK_LEVEL:
        return !racing_is_on(&play->racing);
    case DO_ASK_PLAYERS:
        return seat->place.can_race || play->shown->game->has_turns;
    case DO_LOWER:
        return seat_is_tall(seat);
    case DO_MUTE:
        return seat->context->conditions.volume > 0;
    case DO_NEXT_LANGUAGE:
        return seat->context->languages->list.count > 1;
    case DO_ASK_LANGUAGE:
        return seat->context->languages->list.count > 2;
    default:
        return true;
    }
}

static int count_offered(const struct seat *seat, const int *kinds, int count)
{
    int offered = 0;
    for (int i = 0; i < count; i++)
        offered += offers(seat, kinds[i]);
    return offered;
}

struct layout_needs bar_needs(const struct seat *seat)
{
    int tabs = play_count_tabs(&seat->play);
    return (struct layout_needs){tabs,
                                 count_offered(seat, game_keys, COUNT(game_keys)),
                                 count_offered(seat, end_keys, COUNT(end_keys)),
                                 seat->window.setup.mirrored,
                                 seat->play.host.is_demo && tabs > 1,
                                 seat->place.can_race};
}

/* The way out of a game that cannot go on. Hint costs, so it is never lit. */
static int suggested_key(const struct game_report *report)
{
    if (report->needs_undo && report->has_undo)
        return DO_UNDO;
    return report->status != STATUS_PLAYING && !report->can_continue ? DO_NEW : CONTROL_NONE;
}

static void list_keys(const struct seat *seat, const int *kinds, int count,
                      const struct rect *places, struct controls *controls)
{
    const struct play *play = &seat->play;
    for (const int *kind = kinds; kind < kinds + count; kind++) {
        if (!offers(seat, *kind))
            continue;
        struct control key = seat_key(seat, *kind);
        key.rect = *places++;
        key.lit = *kind == suggested_key(&play->report);
        key.dimmed = *kind == DO_UNDO && !play->report.can_undo;
        if (*kind == DO_ASK_LEVEL)
            key.label = level_key(seat, session_level(play->shown)).label;
        controls_add(controls, key);
    }
}

static void draw_tab(const struct control *tab, struct scene *scene, struct rect face)
{
    float radius = key_radius(face);
    bool pressed = scene_pressing(scene, tab->key);
    if (tab->lit) {
        face = draw_slab(scene, face, radius, scene->colours->paper, pressed);
    } else if (pressed) {
        draw_rounded(scene->canvas, face, radius, colour_faded(scene->colours->text, 0.16f));
        face.y += roundf(face.h * 0.03f);
    }
    struct rect icon;
    struct rect word;
    key_contents(scene, face, tab->label, &icon, &word);
    tab->draw_icon(tab, scene, rect_inset(icon, -icon.w * 0.08f));
    draw_key_word(scene, tab->label, word,
                  tab->lit ? ink_on(scene, scene->colours->paper) : scene->colours->text);
}

static void list_tabs(const struct seat *seat, struct controls *controls)
{
    const struct play *play = &seat->play;
    const struct choice_list *games = &seat->context->options->games;
    if (play->layout.folded) {
        controls_add(controls, game_key(seat, DO_SHOW_GAME, play_next_game(play), "next_game"))
            ->rect = play->layout.tabs[0];
        return;
    }
    for (int i = 0; i < games->count && play_count_tabs(play) > 1; i++) {
        int game = games->items[i];
        struct phrase id = phrase_format("game.%s", game_names[game]);
        struct control tab = game_key(seat, DO_SHOW_GAME, game, id.text);
        tab.rect = play->layout.tabs[i];
        tab.lit = game == play->shown->index;
        tab.draw = draw_tab;
        controls_add(controls, tab);
    }
}

void bar_list_controls(const struct seat *seat, struct controls *controls)
{
    list_keys(seat, game_keys, COUNT(game_keys), seat->play.layout.game_keys, controls);
    controls->group = GROUP_TABS;
    list_tabs(seat, controls);
    controls->group = GROUP_KEYS;
    list_keys(seat, end_keys, COUNT(end_keys), seat->play.layout.end_keys, controls);
}

void bar_list_language_key(const struct seat *seat, struct point shift, struct controls *controls)
{
    int kind = offers(seat, DO_ASK_LANGUAGE) ? DO_ASK_LANGUAGE : DO_NEXT_LANGUAGE;
    int last = max_int(count_offered(seat, end_keys, COUNT(end_keys)) - 1, 0);
    struct rect place = rect_moved(seat->play.layout.end_keys[last], shift.x, shift.y);
    list_keys(seat, &kind, 1, &place, controls);
}

void bar_draw(const struct seat *seat, struct scene *scene)
{
    const struct seat_layout *layout = &seat->play.layout;
    const struct controls *controls = &seat->window.controls;
    if (layout->tab_strip.w > 0)
        draw_panel(scene, layout->tab_strip,
                   key_radius(layout->tabs[0]) + layout->tabs[0].y - layout->tab_strip.y);
    draw_controls(scene, controls, GROUP_TABS);
    draw_controls(scene, controls, GROUP_KEYS);
    FOR_EACH_CONTROL (key, controls)
        if (key->key.kind == DO_UNDO && key->group == GROUP_KEYS && key->lit)
            draw_pulse(scene, key->rect, key_radius(key->rect), seat->play.stuck_at);
}

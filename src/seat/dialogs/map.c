/* The map: a land's six stages on their road, and the row of lands. map/map_view.c draws it. */
#include "options/translations.h"
#include "seat/dialogs/dialogs.h"
#include "seat/journey/daily.h"

enum { ARRIVAL_TIME = WALK_TIME + 550 };
/* A little one who has opened it by chance gets her game back. */
enum { LITTLE_PATIENCE = 15 * SECOND };
/* The indices of its own keys: one for each land, and then this. */
enum { BACK = LANDS };

/* The operator's name for it, or the key of ours. */
static const char *land_name(const struct seat *seat, int land)
{
    const struct theme *theme = seat->context->theme;
    const struct setting_section *section = &theme->worlds[seat->play.shown->index].lands[land];
    const char *own = settings_text_in(theme->values, section, "name", seat->language);
    return *own ? own
                : strings_get(seat->window.setup.strings,
                              phrase_format("land.%s", section->name).text);
}

static void read_progress(struct seat *seat)
{
    const struct play *play = &seat->play;
    const struct theme_pictures *pictures = theme_pictures_of(seat->context->theme);
    struct map_view *map = &seat->map;
    map->game = play->shown->index;
    map->land = seat_land(seat);
    map->here = session_rung(play->shown);
    map->progress = *play_map(play);
    map->is_little = host_is_little(&play->host);
    map->animal = map->is_little ? picture_list_at(&pictures->ages, 0)
                                 : picture_list_at(&pictures->avatars, play->journey.avatar);
    map->reached = RUNGS;
    while (map->reached > map->here && !play_has_reached(play, map->reached))
        map->reached--;
    for (int place = 0; place < RUNGS_A_LAND; place++) {
        int rung = map->land * RUNGS_A_LAND + place;
        map->is_open[place] = rung == map->here || play_has_reached(play, rung);
    }
    bool is_done = session_is_on_ladder(play->shown) && play->shown->goal.cleared;
    map->next = map->here + (is_done && play_has_reached(play, map->here + 1));
}

/* The stage that is being played goes on, and is not dealt anew. */
static struct control *add_stage(const struct seat *seat, struct control key, int rung,
                                 struct controls *keys)
{
    const struct play *play = &seat->play;
    struct phrase id = phrase_format("stage.%d", rung + 1);
    bool goes_on = rung == seat->map.here && session_is_on_ladder(play->shown) &&
                   play->report.status == STATUS_PLAYING && !play->shown->goal.cleared;
    key.key = (struct control_key){goes_on ? DO_CLOSE_DIALOG : DO_STAGE, rung};
    key.id = id.text;
    key.is_round = key.hides_label = key.costs = true;
    key.starts_focused = rung == seat->map.next && !seat->map.has_turned;
    return controls_add(keys, key);
}

static void add_stages(const struct seat *seat, struct controls *keys)
{
    const struct map_view *map = &seat->map;
    for (int place = 0; place < RUNGS_A_LAND; place++) {
        int rung = map->land * RUNGS_A_LAND + place;
        struct phrase label = phrase_format(
            "%s, %s", strings_fill_number(keys->strings, "map.stage", rung + 1).text,
            strings_fill_number(keys->strings, "map.stars", map->progress.stars[rung]).text);
        struct rect disc =
            rect_around(road_point(&map->road, (float)place), map->road.disc, map->road.disc);
        if (map->is_open[place])
            add_stage(seat, (struct control){.label = label.text, .rect = disc}, rung, keys);
    }
}

static void add_endless(const struct seat *seat, struct controls *keys)
{
    struct control key = seat_key(seat, DO_STAGE);
    key.rect = seat->play.layout.keys[SLOT_RIGHT];
    key.colour = seat->map.next >= RUNGS ? seat_colours(seat)->go : seat_colours(seat)->paper;
    if (play_has_reached(&seat->play, RUNGS))
        add_stage(seat, key, max_int(seat->map.here, RUNGS), keys);
}

/* Between the bar's keys if it fits there, else above them. */
static struct rect place_lands(const struct seat_layout *layout, const struct ui_scale *scale)
{
    struct rect left = layout->keys[SLOT_LEFT];
    float between = layout->keys[SLOT_RIGHT].x - rect_right(left) - 2 * scale->gap;
    bool fits = between >= LANDS * max_float(left.w * 0.85f, SMALLEST_TARGET);
    float side = floorf(min_float((fits ? between : layout->bar.w) / LANDS, left.w));
    float y = fits ? rect_centre(left).y : left.y - scale->gap - side / 2;
    return rect_snapped(rect_around(point_at(rect_centre(layout->bar).x, y), side * LANDS, side));
}

static void add_lands(const struct seat *seat, struct controls *keys)
{
    struct rect row = seat->map.lands;
    for (int land = 0; land < LANDS; land++) {
        struct phrase id = phrase_format("land.%d", land + 1);
        struct rect square = rect_at(row.x + row.h * (float)land, row.y, row.h, row.h);
        controls_add(keys, (struct control){{DO_OWN, land},
                                            id.text,
                                            .label = land_name(seat, land),
                                            .lit = land == seat->map.land,
                                            .rect = seat->window.setup.mirrored
                                                        ? rect_mirrored(square, row)
                                                        : square,
                                            .is_round = true,
                                            .draw = map_draw_land_key,
                                            .subject = &seat->map});
    }
}

static void add_daily(const struct seat *seat, const struct ui_scale *scale, struct controls *keys)
{
    const struct seat_layout *layout = &seat->play.layout;
    struct control key = seat_key(seat, DO_DAILY);
    struct phrase summary = daily_summary(seat->map.game, seat->context, keys->strings);
    key.rect = layout->keys[SLOT_LEFT];
    key.value = *summary.text ? summary.text : NULL;
    key.is_round = key.hides_label = true;
    bool shares_row = rect_bottom(seat->map.lands) > key.rect.y;
    float room =
        (shares_row ? seat->map.lands : layout->keys[SLOT_RIGHT]).x - scale->gap - key.rect.x;
    if (key.draw_icon && room >= key.rect.h * 2.6f && key.rect.h >= 1.5f * SMALLEST_TARGET) {
        key.rect.w = min_float(room, key.rect.h * (key.value ? 3.6f : 2.6f));
        key.is_round = false;
    }
    key.draw = key.draw_icon ? map_draw_daily_key : NULL;
    if (!seat->map.is_little)
        controls_add(keys, key);
}

static void arrange(struct seat *seat, struct dialog *dialog)
{
    const struct ui_scale *scale = window_scale(&seat->window);
    const struct seat_layout *layout = &seat->play.layout;
    struct map_view *map = &seat->map;
    bool mirrored = seat->window.setup.mirrored;
    struct rect row =
        rect_at(layout->bar.x, layout->counters[0].y, layout->bar.w, layout->counters[0].h);
    float width = roundf(row.h * 2.1f);
    struct rect total = rect_at(rect_right(row) - width, row.y, width, row.h);
    struct rect name = rect_at(row.x, row.y, row.w - width - scale->gap, row.h);
    map->total = mirrored ? rect_mirrored(total, row) : total;
    dialog->ribbon = mirrored ? rect_mirrored(name, row) : name;
    map->lands = place_lands(layout, scale);
    float bottom = min_float(map->lands.y, layout->bar.y) - scale->gap;
    map->road = road_arrange(rect_at(row.x, rect_bottom(row), row.w, bottom - rect_bottom(row)),
                             scale->screen, map->land, mirrored);
}

static void fill(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    const struct ui_scale *scale = window_scale(&seat->window);
    struct control back = {{DO_OWN, BACK},
                           "continue",
                           ICON_CHEVRON + LEFT,
                           "key.continue",
                           .rect = seat->play.layout.keys[SLOT_LEFT_CORNER],
                           .hides_label = true,
                           .is_round = true};
    read_progress(seat);
    arrange(seat, dialog);
    dialog->title = land_name(seat, seat->map.land);
    dialog->draw = map_draw;
    dialog->subject = &seat->map;
    dialog->is_choice = dialog->is_scene = true;
    if (seat->map.is_travelling) {
        controls_add(keys, back)->icon = ICON_PLAY;
        return;
    }
    dialog->card = scale->screen;
    dialog->takes_swipes = keys->is_scattered = true;
    add_stages(seat, keys);
    controls_add(keys, back);
    add_daily(seat, scale, keys);
    add_lands(seat, keys);
    add_endless(seat, keys);
}

static void turn_to(struct seat *seat, int land)
{
    if (land == seat->map.land || land < 0 || land >= LANDS)
        return;
    seat->map.land = land;
    seat->map.has_turned = true;
    seat->map.turned_at = seat->context->now;
    host_sound(&seat->play.host, SOUND_SLIDE, 0);
}

static void activate(struct seat *seat, int index)
{
    if (index == BACK)
        window_open_dialog(&seat->window, seat->map.came_from_card ? DIALOG_RESULT : DIALOG_NONE);
    else
        turn_to(seat, index);
}

static void swipe(struct seat *seat, enum direction direction)
{
    struct point way = direction_vector(direction);
    turn_to(seat, seat->map.land + (int)(way.y + (seat->window.setup.mirrored ? way.x : -way.x)));
}

static void closed(struct seat *seat)
{
    seat->map = (struct map_view){0};
}

static msec deadline(const struct seat *seat)
{
    const struct map_view *map = &seat->map;
    msec opened_at = seat->window.dialog.presence.start;
    if (map->is_travelling)
        return map->has_turned ? opened_at + WALK_TIME : map->turned_at + ARRIVAL_TIME;
    bool has_aid = seat_has_aid(seat, AID_SPEECH) || seat->window.scan.state != SCAN_OFF;
    return map->is_little && !has_aid ? later(opened_at, seat->touched_at) + LITTLE_PATIENCE
                                      : NEVER;
}

static void tick(struct seat *seat)
{
    if (!seat->map.is_travelling || !seat->map.has_turned) {
        window_close_dialog(&seat->window);
        return;
    }
    seat->map.has_turned = false;
    seat->map.turned_at = seat->context->now;
    host_sound(&seat->play.host, SOUND_SPARKLE, WALK_TIME);
}

static void tell(const struct seat *seat, struct buffer *out)
{
    if (!seat->map.is_travelling)
        tell_sentence(out, MESSAGE("say.all_stars", map_count_stars(&seat->map.progress)));
}

const struct dialog_type map_dialog = {"map",    fill, activate,     .closed = closed,
                                       deadline, tick, .tell = tell, .swipe = swipe};

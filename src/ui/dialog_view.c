#include "ui/confetti.h"
#include "ui/dialog.h"
#include "ui/widgets.h"

#define CARD RGB(0xfffdf8)
#define SUNKEN RGB(0xeeeaf4)
#define QUIET_INK RGB(0x5f5878)
#define GOLD RGB(0xffc53d)

enum { STAR_TIME = 380, STAR_STAGGER = 260, TICK_TIME = 250 };

static void draw_stars(const struct dialog *dialog, struct scene *scene)
{
    struct point middle = rect_centre(dialog->art);
    for (int i = 0; i < 3; i++) {
        float side = (float)(i - 1);
        float radius = dialog->art.h * (i == 1 ? 0.52f : 0.41f);
        struct point centre = point_at(middle.x + side * dialog->art.h * 0.98f,
                                       middle.y + fabsf(side) * dialog->art.h * 0.12f);
        canvas_push_transform(scene->canvas, transform_place(centre, 1, side * 0.22f));
        draw_star(scene->canvas, point_at(0, 0), radius, RGB(0xe2ddec));
        canvas_pop(scene->canvas);
        if (i >= dialog->stars)
            continue;

        /* A closing card shows its stars at rest. */
        msec start = dialog->presence.to > 0 ? dialog->presence.start + (msec)(i + 1) * STAR_STAGGER
                                             : LONG_AGO;
        float grown = ease_out_back(scene_effect(scene, start, STAR_TIME));
        canvas_push_transform(scene->canvas,
                              transform_place(centre, grown, side * 0.22f + (1 - grown)));
        draw_star(scene->canvas, point_at(0, radius * 0.06f), radius * 1.04f, RGB(0xd98a0b));
        draw_star(scene->canvas, point_at(0, 0), radius * 1.02f, GOLD);
        draw_star(scene->canvas, point_at(0, -radius * 0.02f), radius * 0.6f, RGB(0xffdc7d));
        canvas_pop(scene->canvas);
        draw_sparks(scene, centre, radius * 1.5f, GOLD, start + STAR_TIME / 4);
    }
}

/* The ring steps once a second, so that the screen sleeps between ticks. */
static void draw_countdown(const struct dialog *dialog, struct scene *scene)
{
    msec now = dialog->presence.to > 0 ? scene->motion.now : dialog->presence.start;
    msec seconds = (later(dialog->counts_to - now, 1) + SECOND - 1) / SECOND;
    float tick = ease_out(scene_effect(scene, dialog->counts_to - seconds * SECOND, TICK_TIME));
    float left = clamp_unit(((float)seconds + 1 - tick) * SECOND /
                            (float)(dialog->counts_to - dialog->counts_from));

    struct point centre = rect_centre(dialog->art);
    float radius = dialog->art.h * 0.42f;
    path_circle(canvas_path(scene->canvas), centre, radius);
    draw_stroke(scene->canvas, radius * 0.22f, SUNKEN);
    path_arc(canvas_path(scene->canvas), centre, radius, -PI / 2, 2 * PI * left - PI / 2);
    draw_stroke(scene->canvas, radius * 0.22f, RGB(0xf0653a));
    draw_centred(scene, phrase_format("%d", (int)seconds).text,
                 rect_around(centre, radius * 1.4f, radius), radius * 0.9f, INK);
}

static void draw_art(const struct dialog *dialog, struct scene *scene)
{
    struct point centre = rect_centre(dialog->art);
    if (dialog->stars > 0) {
        draw_stars(dialog, scene);
    } else if (dialog->counts_to > 0) {
        draw_countdown(dialog, scene);
    } else if (dialog->emblem != ICON_NONE) {
        bool festive = dialog->emblem == ICON_TROPHY;
        draw_circle(scene->canvas, centre, dialog->art.h * 0.47f, festive ? RGB(0xfff0c4) : SUNKEN);
        draw_icon(scene->canvas, dialog->emblem, centre, dialog->art.h * 0.56f,
                  festive ? RGB(0xe8960c) : QUIET_INK);
    }
}

static void draw_counters(const struct dialog *dialog, struct scene *scene)
{
    for (int i = 0; i < MOST_COUNTERS && dialog->counters[i].label; i++) {
        struct rect room = dialog->counter_rooms[i];
        draw_rounded(scene->canvas, room, room.h * 0.24f,
                     dialog->counters[i].lit ? RGB(0xfff0c4) : SUNKEN);
        room = rect_inset(room, room.h * 0.1f);
        draw_centred(scene, scene_string(scene, dialog->counters[i].label),
                     rect_at(room.x, room.y, room.w, room.h * 0.36f), room.h * 0.28f, QUIET_INK);
        draw_centred(scene, counter_text(&dialog->counters[i]).text,
                     rect_at(room.x, room.y + room.h * 0.38f, room.w, room.h * 0.62f),
                     room.h * 0.58f, INK);
    }
}

void dialog_draw(const struct dialog *dialog, struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    float presence = scene_tween(scene, &dialog->presence);
    if (presence <= 0)
        return;
    float zoom =
        scene->reduced_motion || presence >= 1 ? 1 : lerp(0.84f, 1, ease_out_back(presence));
    float unit = dialog->unit;
    canvas_push_opacity(canvas, progress_within(presence, 0, 0.6f));
    canvas_push_transform(canvas, zoom == 1 ? transform_shift(0, 0)
                                            : transform_about(rect_centre(dialog->card), zoom, 0));
    draw_shadow(canvas, rect_moved(dialog->card, 0, 12 * unit), 36 * unit, 26 * unit, 0x58000000);
    draw_rounded(canvas, rect_moved(dialog->card, 0, roundf(7 * unit)), 36 * unit, RGB(0xcfc8e0));
    draw_rounded(canvas, dialog->card, 36 * unit, CARD);

    draw_art(dialog, scene);
    draw_centred(scene, strings_fill_number(scene->strings, dialog->title, dialog->number).text,
                 dialog->title_room, 40 * unit, INK);
    draw_counters(dialog, scene);

    /* Keys are lit and shaded for the card, not for the game's backdrop. */
    const struct theme *theme = scene->theme;
    const struct ui_scale *scale = scene->scale;
    struct ui_scale roomy = *scale;
    roomy.key_words = true;
    roomy.key = max_float(roomy.key, 76 * unit);
    scene->theme = &(struct theme){.shadow = 0x302a2440};
    scene->scale = &roomy;
    for (int i = 0; i < dialog->button_count; i++) {
        const struct dialog_button *button = &dialog->buttons[i];
        struct key_look look = {button->icon, scene_string(scene, button->word),
                                .colour = button->primary ? scene->accent : RGB(0xece8f6)};
        if (button->language) {
            draw_language_key(scene, button->rect, button->key, look, button->language);
            continue;
        }
        struct rect square = draw_key(scene, button->rect, button->key, look);
        if (button->draw_icon)
            button->draw_icon(scene, square);
    }
    scene->theme = theme;
    scene->scale = scale;
    canvas_pop(canvas);
    canvas_pop(canvas);
}

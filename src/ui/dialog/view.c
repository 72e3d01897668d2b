#include "ui/confetti.h"
#include "ui/dialog/dialog.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum { STAR_FALL = 220, STAR_BOUNCE = 320, STAR_STAGGER = 300, TICK_TIME = 250 };
enum { RAYS = 10, FIRST_RAY = 260, RAY_TIME = 90, RAY_STAGGER = 45 };

msec dialog_star_delay(int star)
{
    return 440 + (msec)star * STAR_STAGGER;
}

msec dialog_after_opening(const struct dialog *dialog, msec delay)
{
    return dialog->presence.to > 0 ? dialog->presence.start + delay : LONG_AGO;
}

struct point dialog_star_centre(const struct dialog *dialog, int star, bool mirrored)
{
    struct rect room = dialog->star_room;
    return point_at(rect_centre(room).x + (float)(mirrored ? 1 - star : star - 1) * room.h * 1.04f,
                    room.y + room.h * (star == 1 ? 0.53f : 0.66f));
}

static void draw_stars(const struct dialog *dialog, struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    struct rect room = dialog->star_room;
    for (int i = 0; i < MOST_STARS; i++) {
        float side = (float)(scene->mirrored ? 1 - i : i - 1);
        float radius = room.h * (i == 1 ? 0.56f : 0.44f);
        struct point centre = dialog_star_centre(dialog, i, scene->mirrored);
        msec lands = i < dialog->stars ? dialog_after_opening(dialog, dialog_star_delay(i)) : NEVER;
        float fall = lands == NEVER ? 0 : scene_progress(scene, lands - STAR_FALL, STAR_FALL);
        if (fall < 1) {
            canvas_push_transform(canvas, transform_place(centre, 1, side * 0.24f));
            draw_gold_star(scene, point_at(0, 0), radius * 0.94f, false);
            canvas_pop(canvas);
        }
        if (fall <= 0)
            continue;
        float height = scene->reduced_motion ? 0 : 1 - fall * fall;
        float bounce = scene_effect(scene, lands, STAR_BOUNCE);
        float size = 1 + height * 1.3f - 0.2f * sinf(2 * PI * bounce) * (1 - bounce);
        if (!scene_drops(scene, DROPPED_GLOWS))
            draw_glow(canvas, centre, radius * 2,
                      colour_faded(scene->colours->gold, 0.7f * bump(bounce)));
        canvas_push_opacity(canvas, fall * 2);
        /* It grows upwards, away from the title. */
        struct point at = point_at(centre.x, centre.y - height * radius * 1.3f);
        canvas_push_transform(canvas, transform_place(at, size, side * 0.24f - height * 0.9f));
        draw_gold_star(scene, point_at(0, 0), radius, true);
        canvas_pop(canvas);
        canvas_pop(canvas);
        draw_sparks(scene, centre, radius * 1.7f, scene->colours->gold, lands);
    }
}

static void draw_ribbon(const struct dialog *dialog, struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    struct rect band = dialog->ribbon;
    argb colour = dialog->celebrates ? scene->colours->ribbon : scene->world->keys;
    bool has_tails = dialog->celebrates && band.x - band.h / 2 >= scene->scale->visible.x;
    for (int end = 0; end < 2 && has_tails; end++) {
        float out = band.h * (end ? 1.0f : -1);
        float x = end ? rect_right(band) : band.x;
        float top = band.y + band.h * 0.3f;
        float bottom = top + band.h * 0.95f;
        const struct point tail[] = {{x - out * 0.6f, top},
                                     {x + out * 0.5f, top},
                                     {x + out * 0.2f, (top + bottom) / 2},
                                     {x + out * 0.5f, bottom},
                                     {x - out * 0.6f, bottom}};
        path_polygon(canvas_path(canvas), tail, COUNT(tail));
        draw_fill(canvas, colour_deepened(colour, 0.7f));
    }
    struct rect face = draw_slab(scene, band, band.h * 0.24f, colour, 0);
    draw_outlined(scene, strings_fill_number(scene->strings, dialog->title, dialog->number).text,
                  rect_at(face.x + face.h * 0.3f, face.y + face.h * 0.06f, face.w - face.h * 0.6f,
                          face.h * 0.88f),
                  40 * dialog->unit, colour_deepened(colour, 0.8f));
}

void dialog_draw_heading(const struct dialog *dialog, struct scene *scene)
{
    draw_ribbon(dialog, scene);
    if (dialog->stars > 0)
        draw_stars(dialog, scene);
}

/* The ring steps once a second, so that the screen sleeps between ticks. */
static void draw_countdown(const struct dialog *dialog, struct scene *scene)
{
    msec now = dialog->presence.to > 0 ? scene->motion.now : dialog->presence.start;
    int seconds = max_int(countdown_seconds(dialog->counts_to, now), 1);
    float tick = ease_out(scene_effect(scene, dialog->counts_to - seconds * SECOND, TICK_TIME));
    float left = clamp_unit(((float)seconds + 1 - tick) * SECOND /
                            (float)(dialog->counts_to - dialog->counts_from));

    struct point centre = rect_centre(dialog->art);
    float radius = dialog->art.h * 0.42f;
    path_circle(canvas_path(scene->canvas), centre, radius);
    draw_stroke(scene->canvas, radius * 0.22f, scene_paper(scene, scene->world->keys, 0.16f));
    path_arc(canvas_path(scene->canvas), centre, radius, -PI / 2, 2 * PI * left - PI / 2);
    draw_stroke(scene->canvas, radius * 0.22f, scene->colours->ribbon);
    draw_centred(scene, phrase_format("%d", seconds).text,
                 rect_around(centre, radius * 1.4f, radius), radius * 0.9f,
                 ink_on(scene, scene->colours->paper));
}

void dialog_draw_emblem(enum icon icon, struct rect room, struct scene *scene)
{
    argb well = scene_paper(scene, scene->world->keys, 0.16f);
    float side = min_float(room.w, room.h);
    draw_circle(scene->canvas, rect_centre(room), side * 0.47f, well);
    draw_icon(scene->canvas, icon, rect_centre(room), side * 0.56f,
              colour_set_off(scene->world->keys, well));
}

static void draw_keys(const struct dialog *dialog, const struct controls *controls,
                      struct scene *scene)
{
    const struct ui_scale *scale = scene->scale;
    struct ui_scale roomy = *scale;
    roomy.key_words = true;
    roomy.key = max_float(roomy.key, (dialog->has_tiles ? 92.0f : 76) * dialog->unit);
    scene->scale = &roomy;
    FOR_EACH_CONTROL (control, controls) {
        struct control key = *control;
        if (key.lit && !dialog->is_choice)
            key.colour = scene->colours->go;
        if (key.group == GROUP_DIALOG && !key.is_art)
            draw_control(scene, &key);
    }
    scene->scale = scale;
}

void dialog_draw_glow(const struct dialog *dialog, float radius, float strength,
                      struct scene *scene)
{
    float presence = scene_tween(scene, &dialog->presence);
    draw_glow(scene->canvas, rect_centre(dialog->art),
              scene->reduced_motion ? radius : radius * presence,
              colour_faded(scene->colours->gold, strength * presence));
}

void dialog_draw_rays(const struct dialog *dialog, struct scene *scene)
{
    if (!dialog->celebrates || scene->high_contrast)
        return;
    struct point centre = rect_centre(dialog->art);
    float reach = (scene->scale->screen.w + scene->scale->screen.h) * 0.7f;
    argb light = colour_mix(scene->world->keys, WHITE, 0.6f);
    float presence = scene_tween(scene, &dialog->presence);
    for (int i = 0; i < RAYS; i++) {
        struct path *path = canvas_path(scene->canvas);
        path_move(path, centre.x, centre.y);
        for (int edge = -1; edge <= 1; edge += 2) {
            float angle = 2 * PI * ((float)i + 0.19f * (float)edge) / RAYS;
            path_line(path, centre.x + cosf(angle) * reach, centre.y + sinf(angle) * reach);
        }
        /* They open and close like a fan, since all of them at once would repaint the screen. */
        msec opens = dialog_after_opening(dialog, FIRST_RAY + (msec)i * RAY_STAGGER);
        float shine = scene->reduced_motion ? progress_within(presence, 0.7f, 1)
                                            : scene_effect(scene, opens, RAY_TIME) *
                                                  (presence > lerp(0.3f, 1, (float)i / RAYS));
        if (!scene_drops(scene, DROPPED_GLOWS))
            draw_fill(scene->canvas, colour_faded(light, 0.2f * shine));
    }
}

void dialog_draw(const struct dialog *dialog, const struct controls *controls, struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    float presence = scene_tween(scene, &dialog->presence);
    if (presence <= 0 && dialog->presence.to == 0)
        return;
    if (dialog->draw) {
        dialog->draw(dialog, controls, scene);
        return;
    }
    float unit = dialog->unit;
    /* It springs up by whole pixels, so that its letters and pictures need no resampling. */
    float below = (scene->scale->screen.h - dialog->star_room.y) * (1 - ease_out(presence)) -
                  26 * unit * bump(presence * presence);
    canvas_push_opacity(canvas, scene->reduced_motion || presence == 0 ? presence : 1);
    canvas_push_transform(canvas, transform_shift(0, scene->reduced_motion ? 0 : roundf(below)));
    draw_shadow(canvas, rect_moved(dialog->card, 0, 14 * unit), 38 * unit, 22 * unit,
                scene_shadow(scene));
    draw_rounded(canvas, rect_moved(dialog->card, 0, roundf(9 * unit)), 38 * unit,
                 scene_paper(scene, scene->world->keys, 0.45f));
    draw_rounded_gradient(canvas, dialog->card, 38 * unit, scene->colours->paper,
                          scene_paper(scene, scene->world->keys, scene->high_contrast ? 0 : 0.07f));
    if (dialog->counts_to > 0)
        draw_countdown(dialog, scene);
    else if (dialog->emblem != ICON_NONE && !dialog->draw_art)
        dialog_draw_emblem(dialog->emblem, dialog->art, scene);
    draw_keys(dialog, controls, scene);
    dialog_draw_heading(dialog, scene);
    if (dialog->draw_art)
        dialog->draw_art(dialog, scene);
    if (dialog->draw_aside)
        dialog->draw_aside(dialog, scene);
    canvas_pop(canvas);
    canvas_pop(canvas);
}

/* Puts each frame together, from the backdrop up, and paints what changed. */
#include "kiosk/model.h"
#include "ui/confetti.h"

enum { FADE_TIME = 240, TOAST_FADE = 200 };

void frames_fade(struct kiosk *kiosk)
{
    struct frames *frames = &kiosk->frames;
    const struct image *picture = &frames->picture;
    if (frames->count == 0)
        return;
    if (!frames->fading.pixels)
        image_reset(&frames->fading, picture->width, picture->height);
    /* Changes that come between two frames all fade from the same picture. */
    if (frames->faded_count != frames->count) {
        memcpy(frames->fading.pixels, picture->pixels,
               sizeof(*picture->pixels) * (size_t)(picture->stride * picture->height));
        image_changed(&frames->fading);
    }
    frames->fading.opaque = true;
    frames->faded_count = frames->count;
    frames->fades_from = kiosk->host.now;
}

struct scene frames_scene(struct kiosk *kiosk)
{
    return (struct scene){
        .canvas = &kiosk->frames.canvas,
        .type = &kiosk->type,
        .strings = &kiosk->languages.tables[kiosk->language],
        .metrics = &kiosk->metrics,
        .theme = &all_games[kiosk->shown]->theme,
        .gestures = &kiosk->gestures,
        .accent = RGB(0xffc53d),
        .reduced_motion = kiosk->options->reduced_motion,
        .motion = {kiosk->host.now, NEVER},
    };
}

static void draw_toast(const struct kiosk *kiosk, struct scene *scene)
{
    const struct toast *toast = &kiosk->toast;
    if (!toast->message)
        return;
    float arrived = scene_progress(scene, toast->from, TOAST_FADE);
    float presence = arrived * (1 - scene_progress(scene, toast->until - TOAST_FADE, TOAST_FADE));
    const char *text = scene_string(scene, toast->message);
    float size = 25 * kiosk->layout.header_unit;
    float width = min_float(text_width(scene->type, text, size) + 2 * size, kiosk->layout.bar.w);
    float rise = scene->reduced_motion ? 0 : (1 - ease_out(arrived)) * size;
    struct rect pill = rect_snapped(
        rect_around(point_at(kiosk->metrics.screen.w / 2,
                             kiosk->layout.bar.y - kiosk->metrics.gap - size * 1.2f + rise),
                    width, size * 2.1f));
    canvas_push_opacity(scene->canvas, presence);
    draw_shadow(scene->canvas, rect_moved(pill, 0, size * 0.15f), pill.h, size * 0.4f, 0x60000000);
    draw_rounded(scene->canvas, pill, pill.h, RGB(0xfff6dc));
    draw_centred(scene, text, rect_at(pill.x + size * 0.7f, pill.y, pill.w - size * 1.4f, pill.h),
                 size, INK);
    canvas_pop(scene->canvas);
}

static void draw_game(struct kiosk *kiosk, struct scene *scene)
{
    const struct slot *slot = shown_slot(kiosk);
    struct point drift = {0, 0};
    if (kiosk->screen == SCREEN_ATTRACT)
        drift =
            point_at(scene_tween(scene, &kiosk->attract.drift_x) * kiosk->metrics.margin * 0.7f,
                     scene_tween(scene, &kiosk->attract.drift_y) * kiosk->metrics.margin * 0.4f);
    canvas_push_transform(scene->canvas, transform_shift(roundf(drift.x), roundf(drift.y)));
    header_draw(kiosk, scene);
    if (kiosk->screen == SCREEN_PLAY)
        bar_draw(kiosk, scene);
    canvas_push_transform(
        scene->canvas,
        transform_shift(roundf(scene_tween(scene, &kiosk->slide) * kiosk->metrics.screen.w), 0));
    slot->game->draw(slot->state, scene);
    canvas_pop(scene->canvas);
    if (kiosk->screen == SCREEN_ATTRACT)
        attract_draw(kiosk, scene);
    canvas_pop(scene->canvas);
}

void frames_record(struct kiosk *kiosk, struct scene *scene)
{
    struct frames *frames = &kiosk->frames;
    struct rect screen = kiosk->metrics.screen;
    glyph_cache_begin_frame(kiosk->type.glyphs);
    canvas_begin(scene->canvas, kiosk->size.width, kiosk->size.height);
    draw_rounded_gradient(scene->canvas, screen, 0, scene->theme->backdrop_top,
                          scene->theme->backdrop_bottom);

    /* What lies under a dialog does not sink with the dialog's keys. */
    const struct gestures nobody = {0};
    if (kiosk->dialog.kind != DIALOG_NONE)
        scene->gestures = &nobody;
    draw_game(kiosk, scene);
    scene->gestures = &kiosk->gestures;

    draw_rounded(scene->canvas, screen, 0,
                 colour_faded(0x9c120c24, scene_tween(scene, &kiosk->dimming)));
    draw_confetti(scene, kiosk->confetti_at);
    if (kiosk->leaving_dialog.kind != DIALOG_NONE)
        dialog_draw(&kiosk->leaving_dialog, scene);
    if (kiosk->dialog.kind != DIALOG_NONE)
        dialog_draw(&kiosk->dialog, scene);
    struct target focused;
    if (keyboard_focus(kiosk, &focused))
        draw_focus_ring(scene, focused.rect);
    draw_toast(kiosk, scene);

    if (frames->fading.pixels)
        draw_image(scene->canvas, &frames->fading, screen,
                   1 - ease_out(scene_progress(scene, frames->fades_from, FADE_TIME)));
    if (kiosk->cursor_until > kiosk->host.now)
        draw_cursor(scene->canvas, kiosk->cursor, 34 * kiosk->layout.header_unit);
}

bool frames_animating(struct kiosk *kiosk)
{
    struct scene scene = frames_scene(kiosk);
    frames_record(kiosk, &scene);
    return scene.motion.next_change != NEVER;
}

msec kiosk_frame_due(const struct kiosk *kiosk)
{
    return kiosk->frames.stale ? kiosk->host.now : kiosk->frames.next_change;
}

const struct damage *kiosk_draw(struct kiosk *kiosk)
{
    struct frames *frames = &kiosk->frames;
    struct scene scene = frames_scene(kiosk);
    frames_record(kiosk, &scene);
    frames->stale = false;
    frames->next_change = scene.motion.next_change;
    const struct damage *damage =
        renderer_paint(frames->renderer, &frames->canvas.list, &frames->picture);
    if (damage_is_empty(damage))
        return NULL;
    frames->count++;
    frames->pixels += damage_pixels(damage);
    return damage;
}

const struct image *kiosk_picture(const struct kiosk *kiosk)
{
    return &kiosk->frames.picture;
}

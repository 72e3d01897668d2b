/* Puts each frame together, from the backdrop up, and paints what changed. */
#include "kiosk/model.h"
#include "ui/confetti.h"

enum { FADE_TIME = 240, TOAST_FADE = 200 };

void frames_fade(struct kiosk *kiosk)
{
    struct frames *frames = &kiosk->frames;
    if (!frames->has_picture)
        return;
    if (!frames->fading.pixels)
        image_reset(&frames->fading, frames->picture.width, frames->picture.height);
    frames->fade_begins = true;
    frames->fades_from = kiosk->host.now;
    /* A dialog that is on its way out fades with the rest of the old picture. */
    if (kiosk->dialog.kind == DIALOG_NONE) {
        kiosk->leaving_dialog.kind = DIALOG_NONE;
        kiosk->dimming = tween_still(0);
    }
}

/* A fade repaints every pixel, so the two images can trade places instead of being copied. */
static void set_picture_aside(struct frames *frames)
{
    struct image shown = frames->picture;
    frames->picture = frames->fading;
    frames->fading = shown;
    frames->fading.opaque = true;
    renderer_forget(frames->renderer);
}

struct scene frames_scene(struct kiosk *kiosk)
{
    return (struct scene){
        .canvas = &kiosk->frames.canvas,
        .type = &kiosk->type,
        .strings = &kiosk->languages.tables[kiosk->language],
        .scale = &kiosk->scale,
        .theme = brand_theme(&kiosk->brand, &all_games[kiosk->shown]->theme),
        .gestures = &kiosk->gestures,
        .accent = kiosk->brand.settings->accent,
        .reduced_motion = kiosk->options->reduced_motion,
        .motion = {kiosk->host.now, NEVER},
    };
}

static void draw_pill(const struct kiosk *kiosk, struct scene *scene, const char *text, float y,
                      float presence)
{
    float size = 25 * kiosk->layout.header_unit;
    float width = min_float(text_width(scene->type, text, size) + 2 * size, kiosk->layout.bar.w);
    struct rect pill =
        rect_snapped(rect_around(point_at(kiosk->scale.screen.w / 2, y), width, size * 2.1f));
    canvas_push_opacity(scene->canvas, presence);
    draw_shadow(scene->canvas, rect_moved(pill, 0, size * 0.15f), pill.h, size * 0.4f, 0x60000000);
    draw_rounded(scene->canvas, pill, pill.h, RGB(0xfff6dc));
    draw_centred(scene, text, rect_at(pill.x + size * 0.7f, pill.y, pill.w - size * 1.4f, pill.h),
                 size, INK);
    canvas_pop(scene->canvas);
}

static void draw_messages(const struct kiosk *kiosk, struct scene *scene)
{
    float unit = kiosk->layout.header_unit;
    if (kiosk->screen == SCREEN_PLAY && kiosk->visit.warned && kiosk->dialog.kind == DIALOG_NONE) {
        msec seconds = (kiosk->visit.ends_at - kiosk->host.now + SECOND - 1) / SECOND;
        draw_pill(kiosk, scene,
                  strings_fill_number(scene->strings, "message.seconds_left", seconds).text,
                  rect_centre(kiosk->layout.goal).y, 1);
    }
    const struct toast *toast = &kiosk->toast;
    if (!toast->message)
        return;
    float arrived = scene_progress(scene, toast->from, TOAST_FADE);
    float rise = scene->reduced_motion ? 0 : (1 - ease_out(arrived)) * 25 * unit;
    draw_pill(kiosk, scene, scene_string(scene, toast->message),
              kiosk->layout.bar.y - kiosk->scale.gap - 30 * unit + rise,
              arrived * (1 - scene_progress(scene, toast->until - TOAST_FADE, TOAST_FADE)));
}

void frames_record(struct kiosk *kiosk, struct scene *scene)
{
    struct frames *frames = &kiosk->frames;
    struct rect screen = kiosk->scale.screen;
    glyph_cache_begin_frame(kiosk->type.glyphs);
    canvas_begin(scene->canvas, kiosk->size.width, kiosk->size.height);

    /* What lies under a dialog does not sink with the dialog's keys. */
    const struct gestures nobody = {0};
    if (kiosk->dialog.kind != DIALOG_NONE)
        scene->gestures = &nobody;
    screens[kiosk->screen].draw(kiosk, scene);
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
    draw_messages(kiosk, scene);
    if (!kiosk->machine.has_backlight)
        draw_rounded(scene->canvas, screen, 0,
                     colour_faded(BLACK, 0.75f * (1 - (float)kiosk_brightness(kiosk) / 100)));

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
    if (frames->fade_begins && frames->has_picture &&
        kiosk->host.now < frames->fades_from + FADE_TIME)
        set_picture_aside(frames);
    frames->fade_begins = false;
    struct scene scene = frames_scene(kiosk);
    frames_record(kiosk, &scene);
    frames->stale = false;
    frames->has_picture = true;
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

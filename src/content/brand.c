#include "content/brand.h"

#include "base/alloc.h"
#include "base/log.h"
#include "content/picture.h"
#include "gfx/renderer.h"
#include "ui/widgets.h"

#include <stdlib.h>

/* Of a picture's brightness behind the header: white text then has 4.5 to 1 on any picture. */
#define HEADER_SHADE 0x98000000

struct brand_job {
    struct job job;
    struct brand *owner;
    argb backdrop;
    struct buffer logo_path, background_path;
    struct ui_scale scale;
    struct image logo, background;
};

static bool load_picture(const struct buffer *path, int longest_side, struct image *out)
{
    struct buffer error = {0};
    bool loaded = path->length > 0 &&
                  picture_load(path->data, (struct picture_limits){longest_side, 0}, out, &error);
    if (error.length > 0)
        log_warning("%s: skipped, because %s", path->data, error.data);
    buffer_free(&error);
    return loaded;
}

/* Paints `picture` to fill `out`, shrinking it by areas and enlarging it smoothly. */
static void paint_fitted(const struct image *picture, struct image *out,
                         const struct ui_scale *as_backdrop)
{
    struct image fitted = {0};
    struct canvas canvas = {0};
    struct rect whole = rect_at(0, 0, (float)out->width, (float)out->height);
    image_cover(picture, out->width, out->height, &fitted);
    canvas_begin(&canvas, out->width, out->height);
    if (as_backdrop) {
        float header = 150 * as_backdrop->text_unit;
        const struct gradient_stop shade[] = {{header, HEADER_SHADE}, {2 * header, 0x20000000}};
        draw_rounded(&canvas, whole, 0, RGB(0x202028));
        draw_image(
            &canvas, &fitted,
            rect_inset(whole, fitted.width < out->width ? -whole.w / (float)fitted.width : 0), 1);
        path_rounded(canvas_path(&canvas), whole, 0);
        draw_fill_gradient(&canvas, (struct gradient){shade, COUNT(shade)});
    } else {
        draw_image(&canvas, &fitted, whole, 1);
    }
    struct renderer *renderer = renderer_create(kernels_available(0));
    renderer_paint(renderer, &canvas.list, out);
    out->opaque = as_backdrop != NULL;
    renderer_destroy(renderer);
    canvas_free(&canvas);
    image_free(&fitted);
}

static void load_pictures(struct job *base)
{
    struct brand_job *job = (struct brand_job *)base;
    struct rect screen = job->scale.screen;
    struct image picture = {0};
    if (load_picture(&job->logo_path, (int)(job->scale.key * 4), &picture)) {
        float scale = min_float(job->scale.key * 0.76f / (float)picture.height,
                                min_float(job->scale.key * 3, screen.w / 4) / (float)picture.width);
        image_reset(&job->logo, max_int(round_int((float)picture.width * scale), 1),
                    max_int(round_int((float)picture.height * scale), 1));
        paint_fitted(&picture, &job->logo, NULL);
    }
    if (load_picture(&job->background_path, (int)max_float(screen.w, screen.h), &picture)) {
        image_reset(&job->background, (int)screen.w, (int)screen.h);
        paint_fitted(&picture, &job->background, &job->scale);
    }
    image_free(&picture);
}

static struct theme theme_on(argb colour)
{
    argb ink = ink_on(colour);
    return (struct theme){colour,    colour, ink, ink, ink == WHITE ? 0x70000000 : 0xc0100c20,
                          0x50000000};
}

static void hand_over(struct job *base)
{
    struct brand_job *job = (struct brand_job *)base;
    struct brand *brand = job->owner;
    if (!base->abandoned) {
        brand_free(brand);
        brand->logo = job->logo;
        brand->background = job->background;
        brand->has_own_theme = brand->background.pixels || job->backdrop;
        brand->theme = theme_on(job->backdrop ? job->backdrop : RGB(0x202028));
        if (brand->background.pixels)
            brand->theme.panel = 0xc0100c20;
    } else {
        image_free(&job->logo);
        image_free(&job->background);
    }
    buffer_free(&job->logo_path);
    buffer_free(&job->background_path);
    free(job);
}

void brand_load(struct brand *brand, const struct brand_source *source,
                const struct ui_scale *scale, struct job_runner *runner)
{
    job_abandon(&brand->loading);
    brand->title = phrase_format("%s", source->title);
    brand->accent = source->accent;
    struct brand_job *job = NEW(struct brand_job);
    *job = (struct brand_job){
        {.work = load_pictures, .finish = hand_over}, brand, source->backdrop, .scale = *scale};
    brand->loading = &job->job;
    if (source->logo_path)
        buffer_add(&job->logo_path, source->logo_path);
    if (source->background_path)
        buffer_add(&job->background_path, source->background_path);
    job_submit(source->logo_path || source->background_path ? runner : NULL, &job->job);
}

void brand_free(struct brand *brand)
{
    job_abandon(&brand->loading);
    image_free(&brand->logo);
    image_free(&brand->background);
}

const struct theme *brand_theme(const struct brand *brand, const struct theme *own)
{
    return brand->has_own_theme ? &brand->theme : own;
}

void brand_draw_backdrop(const struct brand *brand, const struct theme *own, struct rect board,
                         struct scene *scene)
{
    const struct theme *theme = brand_theme(brand, own);
    draw_rounded_gradient(scene->canvas, scene->scale->screen, 0, theme->backdrop_top,
                          theme->backdrop_bottom);
    if (brand->background.pixels)
        draw_image(scene->canvas, &brand->background, scene->scale->screen, 1);
    bool needs_dark = own->title == WHITE;
    if (needs_dark && (brand->background.pixels || theme->title != WHITE))
        draw_rounded(scene->canvas, rect_inset(board, -roundf(scene->scale->gap * 0.6f)),
                     scene->scale->key * 0.3f,
                     colour_faded(colour_mix(own->backdrop_top, own->backdrop_bottom, 0.4f),
                                  brand->background.pixels ? 0.8f : 1));
}

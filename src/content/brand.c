#include "content/brand.h"

#include "ui/widgets.h"

#define UNDER_BACKGROUND RGB(0x202028)
/* Of black, out of 255. Behind the header, white text then has 4.5 to 1 on any picture. */
enum { HEADER_SHADE = 0x98, BOARD_SHADE = 0x20 };

struct picture_request brand_logo_request(const char *path, const struct ui_scale *scale)
{
    return (struct picture_request){
        path, .box = {round_int(min_float(scale->key * 3, scale->screen.w / 4)),
                      round_int(scale->key * 0.76f), false}};
}

/* Makes it opaque, and darker towards the top. */
static void shade_background(struct image *image)
{
    float header = 150 * ui_scale_for(image->width, image->height, 0, 0).text_unit;
    for (int y = 0; y < image->height; y++) {
        uint32_t kept = (uint32_t)(255 - round_int(lerp(HEADER_SHADE, BOARD_SHADE,
                                                        clamp_unit((float)y / header - 1))));
        uint32_t *row = image_row(image, y);
        for (int x = 0; x < image->width; x++) {
            uint32_t shaded = BLACK;
            for (int shift = 0; shift < 24; shift += 8) {
                uint32_t level = (row[x] >> shift & 255) +
                                 (UNDER_BACKGROUND >> shift & 255) * (255 - (row[x] >> 24)) / 255;
                shaded |= (level * kept + 127) / 255 << shift;
            }
            row[x] = shaded;
        }
    }
    image->opaque = true;
}

struct picture_request brand_background_request(const char *path, const struct ui_scale *scale)
{
    return (struct picture_request){
        path, {(int)scale->screen.w, (int)scale->screen.h, true}, shade_background};
}

static struct theme theme_on(argb colour)
{
    argb ink = ink_on(colour);
    return (struct theme){colour,    colour, ink, ink, ink == WHITE ? 0x70000000 : 0xc0100c20,
                          0x50000000};
}

void brand_update(struct brand *brand, struct picture *logo, struct picture *background)
{
    picture_release(brand->logo);
    picture_release(brand->background);
    brand->logo = logo;
    brand->background = background;
    brand->theme = theme_on(background ? UNDER_BACKGROUND : brand->backdrop);
    if (background)
        brand->theme.panel = 0xc0100c20;
}

const struct theme *brand_theme(const struct brand *brand, const struct theme *own)
{
    return brand->background || brand->backdrop ? &brand->theme : own;
}

void brand_draw_backdrop(const struct brand *brand, const struct theme *own, struct rect board,
                         struct scene *scene)
{
    const struct theme *theme = brand_theme(brand, own);
    draw_rounded_gradient(scene->canvas, scene->scale->screen, 0, theme->backdrop_top,
                          theme->backdrop_bottom);
    if (brand->background)
        draw_image(scene->canvas, &brand->background->image, scene->scale->screen, 1);
    bool needs_dark = own->title == WHITE;
    if (needs_dark && (brand->background || theme->title != WHITE))
        draw_rounded(scene->canvas, rect_inset(board, -roundf(scene->scale->gap * 0.6f)),
                     scene->scale->key * 0.3f,
                     colour_faded(colour_mix(own->backdrop_top, own->backdrop_bottom, 0.4f),
                                  brand->background ? 0.8f : 1));
}

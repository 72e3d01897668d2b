#include "content/brand.h"

#define UNDER_BACKGROUND RGB(0x202028)
/* Of black, out of 255. Behind the header, white text then has 4.5 to 1 on any picture. */
enum { HEADER_SHADE = 0x98, BOARD_SHADE = 0x20 };

struct picture_request brand_logo_request(const char *path, const struct ui_scale *scale)
{
    return (struct picture_request){
        path, .box = {round_int(min_float(scale->key * 3, scale->screen.w / 4)),
                      round_int(scale->key * 0.76f), false}};
}

struct picture_request brand_reward_request(const char *path, const struct ui_scale *scale)
{
    int side = round_int(420 * scale->text_unit);
    return (struct picture_request){path, .box = {side, side, false}};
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
        path, {(int)scale->screen.w, (int)scale->screen.h, true}, .prepare = shade_background};
}

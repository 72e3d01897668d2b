#include "platform/fbdev/packing.h"

#include <endian.h>
#include <string.h>

enum { CHUNK_PIXELS = 256 };

static bool fits(struct fb_bitfield field, uint32_t bits)
{
    return field.length <= 16 && field.offset < bits && field.offset + field.length <= bits;
}

bool packing_is_possible(const struct fb_var_screeninfo *layout)
{
    uint32_t bits = layout->bits_per_pixel;
    return (bits == 16 || bits == 24 || bits == 32) && !layout->grayscale &&
           fits(layout->red, bits) && fits(layout->green, bits) && fits(layout->blue, bits) &&
           (layout->transp.length == 0 || fits(layout->transp, bits));
}

static uint32_t mask_of(struct fb_bitfield field)
{
    return field.length ? ((1u << field.length) - 1) << field.offset : 0;
}

static bool has_masks(const struct fb_var_screeninfo *layout, uint32_t red, uint32_t green,
                      uint32_t blue)
{
    return mask_of(layout->red) == red && mask_of(layout->green) == green &&
           mask_of(layout->blue) == blue;
}

bool packing_is_native(const struct fb_var_screeninfo *layout, enum pixel_format *format)
{
    *format = layout->bits_per_pixel == 16 ? FORMAT_RGB565 : FORMAT_XRGB8888;
    return layout->bits_per_pixel == 16
               ? has_masks(layout, 0xf800, 0x07e0, 0x001f)
               : layout->bits_per_pixel == 32 && has_masks(layout, 0xff0000, 0xff00, 0xff);
}

void packing_init(struct packing *packing, const struct fb_var_screeninfo *layout)
{
    const struct fb_bitfield fields[] = {layout->red, layout->green, layout->blue};
    packing->bytes = (int)layout->bits_per_pixel / 8;
    packing->opaque = mask_of(layout->transp);
    for (int i = 0; i < COUNT(fields); i++)
        for (uint32_t level = 0; level < 256; level++)
            packing->levels[i][level] = (level * ((1u << fields[i].length) - 1) + 127) / 255
                                        << fields[i].offset;
}

/* Display memory is slow to write a few bytes at a time, so pixels are gathered first. */
static void copy_chunk(const struct packing *packing, uint8_t *out, const uint32_t *in, int count)
{
    uint8_t chunk[CHUNK_PIXELS * sizeof(uint32_t)];
    size_t size = 0;
    for (int i = 0; i < count; i++, size += (size_t)packing->bytes) {
        uint32_t pixel =
            htole32(packing->levels[0][in[i] >> 16 & 255] | packing->levels[1][in[i] >> 8 & 255] |
                    packing->levels[2][in[i] & 255] | packing->opaque);
        memcpy(chunk + size, &pixel, sizeof(pixel));
    }
    memcpy(out, chunk, size);
}

void packing_copy(const struct packing *packing, uint8_t *out, ptrdiff_t pitch,
                  const struct image *from, struct box box)
{
    for (int y = box.y0; y < box.y1; y++)
        for (int x = box.x0; x < box.x1; x += CHUNK_PIXELS)
            copy_chunk(packing, out + y * pitch + (ptrdiff_t)x * packing->bytes,
                       image_row(from, y) + x, min_int(box.x1 - x, CHUNK_PIXELS));
}

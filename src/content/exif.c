#include "content/exif.h"

enum { HEADER_BYTES = 8, ENTRY_BYTES = 12, ORIENTATION_TAG = 0x112 };

static uint32_t read_number(const uint8_t *bytes, int size, bool big_endian)
{
    uint32_t number = 0;
    for (int i = 0; i < size; i++)
        number = number << 8 | bytes[big_endian ? i : size - 1 - i];
    return number;
}

int exif_orientation(const uint8_t *bytes, size_t size)
{
    if (size < HEADER_BYTES || bytes[0] != bytes[1] || (bytes[0] != 'M' && bytes[0] != 'I'))
        return 1;
    bool big_endian = bytes[0] == 'M';
    size_t at = read_number(bytes + 4, 4, big_endian);
    if (at > size - 2)
        return 1;
    uint32_t entries = read_number(bytes + at, 2, big_endian);
    for (at += 2; entries > 0 && size - at >= ENTRY_BYTES; entries--, at += ENTRY_BYTES) {
        uint32_t value = read_number(bytes + at + 8, 2, big_endian);
        if (read_number(bytes + at, 2, big_endian) == ORIENTATION_TAG && value >= 1 && value <= 8)
            return (int)value;
    }
    return 1;
}

void image_make_upright(struct image *image, int orientation)
{
    if (orientation == 1)
        return;
    bool transposed = orientation >= 5;
    bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    struct image upright = {0};
    image_reset(&upright, transposed ? image->height : image->width,
                transposed ? image->width : image->height);
    upright.opaque = image->opaque;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            int across = from_right ? image->width - 1 - x : x;
            int down = from_bottom ? image->height - 1 - y : y;
            image_row(&upright, transposed ? across : down)[transposed ? down : across] =
                image_row(image, y)[x];
        }
    }
    image_free(image);
    *image = upright;
}

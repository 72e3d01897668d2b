#include "content/exif.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    int orientation = exif_orientation(bytes, size);
    require(orientation >= 1 && orientation <= 8);
    struct image image = {0};
    image_reset(&image, 3, 2);
    image_make_upright(&image, orientation);
    require(image.width == (orientation > 4 ? 2 : 3));
    image_free(&image);
    return 0;
}

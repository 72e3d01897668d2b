/* The kernels for any vector unit. A CPU's file sets LANES, includes this, and defines the steps
 * that types.h declares. */
#pragma once

#include "gfx/kernels/vector/copies.h"
#include "gfx/kernels/vector/images.h"
#include "gfx/kernels/vector/paths.h"
#include "gfx/kernels/vector/shapes.h"
#include "gfx/kernels/vector/warps.h"

#define VECTOR_KERNELS(name)                                                                       \
    {                                                                                              \
        name, fill, blend_mask, blend_rounded, blend_path, blend_image, blend_warped, cross_fade,  \
            transpose, mirror, send, send_rgb565, finish_streams                                   \
    }

#include "platform/decoder/av/frames.h"

#include "base/alloc.h"
#include "platform/decoder/process.h"

#include <libswscale/swscale.h>
#include <math.h>

/* The kiosk keeps two frames, and enlarges them itself on a screen that has more pixels. */
enum { MOST_PIXELS_SENT = 1920 * 1080, ROWS_AT_ONCE = 32 };

static const int32_t *display_matrix(const AVStream *stream)
{
#if LIBAVFORMAT_VERSION_MAJOR >= 61
    const AVPacketSideData *found =
        av_packet_side_data_get(stream->codecpar->coded_side_data,
                                stream->codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    return found ? (const int32_t *)found->data : NULL;
#else
    return (const int32_t *)av_stream_get_side_data(stream, AV_PKT_DATA_DISPLAYMATRIX, NULL);
#endif
}

/* The matrix takes (x, y) to (m[0] x + m[3] y, m[1] x + m[4] y). */
static struct turn turn_of(const int32_t *m)
{
    if (!m)
        return (struct turn){0};
    bool swaps = llabs(m[1]) > llabs(m[0]);
    return (struct turn){swaps, m[swaps ? 3 : 0] < 0, m[swaps ? 1 : 4] < 0};
}

void converter_init(struct converter *converter, const struct input *input, int width, int height)
{
    struct turn turn = turn_of(display_matrix(input->stream));
    AVRational pixel = av_guess_sample_aspect_ratio(input->file, input->stream, input->frame);
    double across = input->frame->width * (pixel.num > 0 ? av_q2d(pixel) : 1);
    double down = input->frame->height;
    if (turn.swaps)
        FFSWAP(double, across, down);
    double factor = fmin(fmin(width / across, height / down),
                         fmin(sqrt(MOST_PIXELS_SENT / (across * down)), 1));
    *converter = (struct converter){clamp_int((int)lround(across * factor), 1, width),
                                    clamp_int((int)lround(down * factor), 1, height), turn,
                                    .scaled = av_frame_alloc()};
    converter->rows = alloc_array((size_t)converter->width * ROWS_AT_ONCE, sizeof(uint32_t));
    converter->scaled->format = AV_PIX_FMT_RGB32;
    converter->scaled->width = turn.swaps ? converter->height : converter->width;
    converter->scaled->height = turn.swaps ? converter->width : converter->height;
    if (av_frame_get_buffer(converter->scaled, 0) < 0)
        give_up(MESSAGE("fault.no_memory"));
}

/* Players take a film that does not say for BT.709 if it is in high definition. */
static int colour_space_of(const AVFrame *frame)
{
    if (frame->colorspace != AVCOL_SPC_UNSPECIFIED)
        return frame->colorspace;
    return min_int(frame->width, frame->height) >= 720 ? SWS_CS_ITU709 : SWS_CS_ITU601;
}

void converter_scale(struct converter *converter, const AVFrame *frame)
{
    AVFrame *scaled = converter->scaled;
    /* SWS_FAST_BILINEAR compiles code at run time, which the kiosk's sandbox forbids. */
    converter->scaler = sws_getCachedContext(converter->scaler, frame->width, frame->height,
                                             frame->format, scaled->width, scaled->height,
                                             scaled->format, SWS_BILINEAR, NULL, NULL, NULL);
    if (!converter->scaler)
        give_up(MESSAGE("fault.damaged_or_large"));
    sws_setColorspaceDetails(converter->scaler, sws_getCoefficients(colour_space_of(frame)),
                             frame->color_range == AVCOL_RANGE_JPEG,
                             sws_getCoefficients(SWS_CS_DEFAULT), true, 0, 1 << 16, 1 << 16);
    sws_scale(converter->scaler, (const uint8_t *const *)frame->data, frame->linesize, 0,
              frame->height, scaled->data, scaled->linesize);
}

/* A band of rows at a time, so that a quarter turn reads whole lines of the CPU's cache. */
void converter_send(const struct converter *converter)
{
    struct turn turn = converter->turn;
    ptrdiff_t stride = converter->scaled->linesize[0] / 4;
    ptrdiff_t right = turn.swaps ? stride : 1;
    ptrdiff_t down = turn.swaps ? 1 : stride;
    const uint32_t *corner = (const uint32_t *)converter->scaled->data[0] +
                             (turn.flips_x ? right * (converter->width - 1) : 0) +
                             (turn.flips_y ? down * (converter->height - 1) : 0);
    right = turn.flips_x ? -right : right;
    down = turn.flips_y ? -down : down;
    ptrdiff_t width = converter->width;
    for (int top = 0; top < converter->height; top += ROWS_AT_ONCE) {
        int count = min_int(ROWS_AT_ONCE, converter->height - top);
        for (int row = 0; row < count; row++) {
            const uint32_t *in = corner + (top + row) * down;
            uint32_t *out = converter->rows + row * width;
            if (right == 1)
                memcpy(out, in, (size_t)width * sizeof(*out));
            for (ptrdiff_t x = 0; x < width && right != 1; x++)
                out[x] = in[x * right];
        }
        send_bytes(converter->rows, (size_t)(count * width) * sizeof(uint32_t));
    }
}

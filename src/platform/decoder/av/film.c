#include "platform/decoder/av/frames.h"
#include "platform/decoder/av/players.h"
#include "platform/decoder/process.h"

#include <fcntl.h>
#include <libavutil/cpu.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

/* In milliseconds of film. A board that is behind drops frames for so long at a time, and jumps
 * once it is so far behind. */
enum { LONGEST_DROP = 60, LONGEST_LAG = 500 };
enum { MOST_THREADS = 4, NICENESS = 10, PIPE_BYTES = 1 << 20 };

/* Times are in milliseconds from the first frame. */
struct player {
    struct input input;
    struct converter converter;
    int64_t origin; /* the first frame's time in the stream's units */
    int time, length;
};

static const AVRational millisecond = {1, 1000};

static bool allows(enum AVCodecID codec)
{
    return codec == AV_CODEC_ID_H264 || codec == AV_CODEC_ID_HEVC || codec == AV_CODEC_ID_VP8 ||
           codec == AV_CODEC_ID_VP9 || codec == AV_CODEC_ID_AV1 || codec == AV_CODEC_ID_MPEG4;
}

static void prepare(AVCodecContext *codec)
{
    codec->thread_count = min_int(av_cpu_count(), MOST_THREADS);
    /* The header may lie. The margin is for the codec's padding. */
    codec->max_pixels = (int64_t)(LONGER_FILM_SIDE + 64) * (SHORTER_FILM_SIDE + 64);
}

static const struct input_rules rules = {AVMEDIA_TYPE_VIDEO, "mov,matroska", allows, prepare,
                                         "fault.not_film"};

static int in_milliseconds(int64_t time, AVRational unit)
{
    return (int)av_clip64(av_rescale_q(time, unit, millisecond), 0, INT32_MAX / 2);
}

/* A browser's recording does not say how long it is, so its packets are counted through. */
static int length_of(struct input *input)
{
    const AVStream *stream = input->stream;
    if (stream->duration > 0)
        return in_milliseconds(stream->duration, stream->time_base);
    if (input->file->duration > 0)
        return in_milliseconds(input->file->duration, AV_TIME_BASE_Q);
    int64_t first = input->packet->pts;
    int length = 0;
    do {
        int64_t end = av_sat_add64(input->packet->pts, input->packet->duration);
        length = max_int(length, in_milliseconds(av_sat_sub64(end, first), stream->time_base));
    } while (length <= LONGEST_FILM && input_next_packet(input));
    input_seek(input, first);
    return length;
}

static void open_film(struct player *player, int width, int height)
{
    struct input *input = &player->input;
    struct buffer error = {0};
    input_open(input, &rules);
    player->length = length_of(input);
    if (!film_is_in_limits(input->stream->codecpar->width, input->stream->codecpar->height,
                           player->length, &error))
        give_up(JOINED(&error));
    /* WebM's list of key frames is read only by a first seek. */
    if (avformat_index_get_entries_count(input->stream) <= 1)
        input_seek(input, input->packet->pts);
    input_start_decoding(input, &rules);
    if (!input_next_frame(input))
        give_up(MESSAGE("fault.damaged"));
    player->origin = input->frame->best_effort_timestamp;
    converter_init(&player->converter, input, width, height);
}

static void jump_towards(struct player *player, int wanted)
{
    AVStream *stream = player->input.stream;
    int64_t time =
        av_sat_add64(player->origin, av_rescale_q(wanted, millisecond, stream->time_base));
    const AVIndexEntry *key =
        avformat_index_get_entry_from_timestamp(stream, time, AVSEEK_FLAG_BACKWARD);
    if (key && player->input.packet->size > 0 && key->timestamp > player->input.packet->pts)
        input_seek(&player->input, time);
}

/* These two return false at the end. */
static bool decode_next(struct player *player)
{
    struct input *input = &player->input;
    if (!input_next_frame(input)) {
        if (input->is_damaged && player->length - player->time > LONGEST_LAG)
            give_up(MESSAGE("fault.damaged"));
        return false;
    }
    int64_t time = av_sat_sub64(input->frame->best_effort_timestamp, player->origin);
    player->time = max_int(in_milliseconds(time, input->stream->time_base), player->time + 1);
    return player->time < player->length;
}

static bool advance(struct player *player, int wanted)
{
    int lag = wanted - player->time;
    if (lag > LONGEST_LAG)
        jump_towards(player, wanted);
    player->input.codec->skip_frame = lag > 2 * LONGEST_DROP ? AVDISCARD_NONREF : AVDISCARD_DEFAULT;
    bool has_frame = decode_next(player);
    for (int end = min_int(wanted, player->time + LONGEST_DROP); has_frame && player->time < end;)
        has_frame = decode_next(player);
    return has_frame;
}

static void send_frame(struct player *player)
{
    struct converter *converter = &player->converter;
    converter_scale(converter, player->input.frame);
    send_bytes(&(struct decoded_header){DECODED_DATA, converter->width, converter->height,
                                        .time = player->time, .length = player->length},
               sizeof(struct decoded_header));
    converter_send(converter);
}

void play_film(int width, int height)
{
    /* Touches and sound come first. The codec's threads inherit this. */
    setpriority(PRIO_PROCESS, 0, NICENESS);
    /* Through the usual 64 kB, a frame would change hands over a hundred times. */
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, PIPE_BYTES);
    struct player player = {0};
    open_film(&player, width, height);
    send_frame(&player);
    for (eventfd_t wanted; eventfd_read(FILM_REQUESTS, &wanted) == 0;) {
        if (advance(&player, (int)wanted))
            send_frame(&player);
        else
            send_bytes(&(struct decoded_header){.kind = DECODED_END},
                       sizeof(struct decoded_header));
    }
}

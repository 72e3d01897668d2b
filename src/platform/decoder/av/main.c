/* puzzle-kiosk-av-decoder, as content/decoder_protocol.h describes it. Only this program has
 * FFmpeg's libraries. Loading them would make the decoder of pictures start 70% slower. */
#include "platform/decoder/av/players.h"
#include "platform/decoder/process.h"

#include <libavutil/log.h>
#include <stdio.h>
#include <stdlib.h>
#include <sysexits.h>

int main(int argc, char **argv)
{
    bool is_music = argc == 2 && strcmp(argv[1], "music") == 0;
    if (!is_music && (argc != 4 || strcmp(argv[1], "film") != 0)) {
        fputs(AV_DECODER_NAME " opens film and music for puzzle-kiosk, which runs it by itself.\n",
              stderr);
        return EX_USAGE;
    }
    limit_self();
    av_log_set_level(AV_LOG_QUIET);
    if (is_music)
        play_music();
    play_film((int)strtol(argv[2], NULL, 10), (int)strtol(argv[3], NULL, 10));
    _Exit(EXIT_SUCCESS);
}

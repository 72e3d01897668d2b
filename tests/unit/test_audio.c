#include "audio/mixer.h"
#include "audio/score.h"
#include "unit/support/test_kiosk.h"

struct heard {
    int peak, largest_step, blocks, crossings;
};

static struct heard listen_to(struct mixer *mixer, int most_blocks)
{
    struct heard heard = {0};
    for (int last = 0; heard.blocks < most_blocks && !mixer_is_silent(mixer); heard.blocks++) {
        int16_t block[MIXER_BLOCK * MIXER_CHANNELS];
        mixer_render(mixer, block);
        for (int i = 0; i < COUNT(block); last = block[i], i += MIXER_CHANNELS) {
            heard.peak = max_int(heard.peak, abs(block[i]));
            heard.largest_step = max_int(heard.largest_step, abs(block[i] - last));
            heard.crossings += last <= 0 && block[i] > 0;
        }
    }
    return heard;
}

static struct heard play(struct cue cue, int volume, int copies)
{
    struct mixer mixer = {0};
    struct audio_request request = {volume};
    for (int i = 0; i < copies; i++)
        cues_add(&request.cues, cue);
    mixer_follow(&mixer, &request);
    return listen_to(&mixer, 1000);
}

TEST(every_effect_is_audible_short_and_free_of_clicks)
{
    for (enum sound sound = SOUND_TAP; sound < SOUND_COUNT; sound++) {
        struct heard heard = play((struct cue){sound, .duration = 500, .to = 1}, 100, 1);
        assert_in_range(heard.peak, 4000, 28000);
        assert_in_range(heard.blocks, 5, 200);
        assert_true(heard.largest_step < heard.peak * 3 / 4);
    }
}

TEST(volume_is_a_ceiling_however_many_sounds_meet)
{
    assert_in_range(play((struct cue){SOUND_FANFARE}, 40, MOST_CUES).peak, 7000, 8290);
    assert_int_equal(play((struct cue){SOUND_FANFARE}, 0, 1).blocks, 0);
}

TEST(pours_rise_as_the_bottle_fills_and_merges_climb)
{
    assert_true(play((struct cue){SOUND_POUR, 0, 0, 500, 0.75f, 1}, 100, 1).crossings >
                3 * play((struct cue){SOUND_POUR, 0, 0, 500, 0, 0.25f}, 100, 1).crossings / 2);
    for (int power = 2; power < 13; power++)
        assert_true(play((struct cue){SOUND_MERGE, 0, power + 1}, 100, 1).crossings >
                    play((struct cue){SOUND_MERGE, 0, power}, 100, 1).crossings);
}

TEST(the_music_loops_softly_and_fades_when_it_ends)
{
    struct mixer mixer = {0};
    mixer_follow(&mixer, &(struct audio_request){100, true});
    for (int bar = 0; bar < STEPS_IN_LOOP / 8 + 2; bar++)
        assert_in_range(listen_to(&mixer, 8 * SAMPLES_A_STEP / MIXER_BLOCK).peak, 3000, 14000);
    mixer_follow(&mixer, &(struct audio_request){100, false});
    assert_in_range(listen_to(&mixer, 1000).blocks, 30, 100);
}

static void add_number(struct buffer *file, uint32_t number, size_t size)
{
    buffer_append(file, &number, size);
}

/* A tenth of a second of 500 Hz at half scale. */
static struct buffer wav_file(uint32_t kind, uint32_t bits, uint32_t channels, uint32_t rate)
{
    struct buffer file = {0};
    buffer_append(&file, "RIFF\xff\xff\xff\xffWAVELIST\3\0\0\0odd\0fmt \x10\0\0\0", 32);
    const uint32_t fields[][2] = {{kind, 2}, {channels, 2}, {rate, 4}, {0, 4}, {0, 2}, {bits, 2}};
    for (int i = 0; i < COUNT(fields); i++)
        add_number(&file, fields[i][0], fields[i][1]);
    buffer_add(&file, "data\xff\xff\xff\xff");
    for (uint32_t i = 0; i < rate / 10 * channels; i++) {
        uint32_t frame = i / channels;
        float sample = sinf(2 * PI * 500 * (float)frame / (float)rate) / 2;
        uint32_t whole =
            (uint32_t)(int32_t)(sample * 0x1p31f) >> (32 - bits) ^ (bits == 8 ? 0x80 : 0);
        buffer_append(&file, kind == 3 ? (void *)&sample : (void *)&whole, bits / 8);
    }
    return file;
}

TEST(wav_files_of_every_usual_kind_loop_at_their_true_pitch)
{
    static const uint32_t kinds[][4] = {{1, 16, 2, 44100},
                                        {1, 8, 1, 8000},
                                        {1, 24, 2, 96000},
                                        {3, 32, 1, 48000},
                                        {1, 32, 6, 22050}};
    for (int i = 0; i < COUNT(kinds); i++) {
        struct buffer file = wav_file(kinds[i][0], kinds[i][1], kinds[i][2], kinds[i][3]);
        struct mixer mixer = {0};
        assert_true(wav_begin(&mixer.recording, fmemopen(file.data, (size_t)file.length, "r"),
                              &(struct buffer){0}));
        mixer_follow(&mixer, &(struct audio_request){100, true});
        listen_to(&mixer, 100);
        struct heard heard = listen_to(&mixer, 100);
        assert_near(heard.crossings, 500, 2);
        assert_near(heard.peak, 7800, 250);
        wav_close(&mixer.recording);
        buffer_free(&file);
    }
}

TEST(a_compressed_or_cut_wav_file_is_refused)
{
    struct buffer error = {0};
    struct wav wav;
    struct buffer files[] = {wav_file(2, 16, 1, 8000), wav_file(1, 16, 1, 8000)};
    assert_false(wav_begin(&wav, fmemopen(files[0].data, (size_t)files[0].length, "r"), &error));
    assert_non_null(strstr(error.data, "compressed"));
    for (size_t size = 1; size < 58; size++)
        assert_false(wav_begin(&wav, fmemopen(files[1].data, size, "r"), &error));
    buffer_free(&error);
    buffer_free(&files[0]);
    buffer_free(&files[1]);
}

TEST(only_an_unmuted_visit_makes_sound)
{
    struct virtual_clock clock = {start_kiosk("", 480, 320, NULL)};
    struct audio_request request;
    static const struct {
        const char *commands;
        int volume, cues;
    } steps[] = {{"wait 5000", 0, 0},
                 {"open sort;load abab,baba,", 40, 0},
                 {"tap bottle.0;tap bottle.2", 40, 2},
                 {"tap mute;tap bottle.0", 0, 0},
                 {"skip 90000", 0, 0},
                 {"tap 5 100", 40, 0}};
    for (int i = 0; i < COUNT(steps); i++) {
        run_commands(&clock, steps[i].commands);
        kiosk_take_audio_request(clock.kiosk, &request);
        expect(request.volume == steps[i].volume && request.cues.count == steps[i].cues &&
                   (request.music || !request.volume),
               "after %s", steps[i].commands);
    }
    kiosk_destroy(clock.kiosk);
}

RUN_TESTS(CASE(every_effect_is_audible_short_and_free_of_clicks),
          CASE(volume_is_a_ceiling_however_many_sounds_meet),
          CASE(pours_rise_as_the_bottle_fills_and_merges_climb),
          CASE(the_music_loops_softly_and_fades_when_it_ends),
          CASE(wav_files_of_every_usual_kind_loop_at_their_true_pitch),
          CASE(a_compressed_or_cut_wav_file_is_refused), CASE(only_an_unmuted_visit_makes_sound))

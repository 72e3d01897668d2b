#include "audio/effects.h"
#include "audio/mixer.h"
#include "audio/tunes.h"
#include "base/file.h"
#include "platform/sound/recording.h"
#include "unit/support/test_kiosk.h"

struct heard {
    int peak, blocks, crossings;
    int kink; /* the sharpest bend in the wave: small for a tone, large for a click */
    int last, slope;
    double energy;
};

static void listen_on(struct heard *heard, struct mixer *mixer, int most_blocks)
{
    for (int n = 0; n < most_blocks && !mixer_is_silent(mixer); n++, heard->blocks++) {
        int16_t block[MIXER_BLOCK * MIXER_CHANNELS];
        mixer_render(mixer, block);
        for (int i = 0; i < COUNT(block); i += MIXER_CHANNELS) {
            heard->peak = max_int(heard->peak, abs(block[i]));
            heard->kink = max_int(heard->kink, abs(block[i] - heard->last - heard->slope));
            heard->crossings += heard->last <= 0 && block[i] > 0;
            heard->energy += block[i] * block[i];
            heard->slope = block[i] - heard->last;
            heard->last = block[i];
        }
    }
}

static struct heard listen_to(struct mixer *mixer, int most_blocks)
{
    struct heard heard = {0};
    listen_on(&heard, mixer, most_blocks);
    return heard;
}

static void ask_for(struct mixer *mixer, enum tune tune)
{
    mixer_follow(mixer, &(struct audio_request){100, true, .tune = tune});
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
        assert_true(heard.kink < heard.peak / 6);
    }
}

TEST(every_timbre_starts_and_ends_at_rest)
{
    for (enum timbre timbre = TIMBRE_MALLET; timbre < TIMBRE_COUNT; timbre++) {
        struct synth synth = {0};
        float samples[SAMPLE_RATE / 10] = {0};
        synth_play(&synth, (struct note){timbre, 0, 0.1f, 24, 1});
        synth_render(&synth, samples, COUNT(samples));
        assert_int_equal(synth.count, 0);
        float peak = 0;
        for (int i = 0; i < COUNT(samples); i++)
            peak = max_float(peak, fabsf(samples[i]));
        expect(peak > 0.1f && peak < 2, "timbre %d peaks at %g", timbre, (double)peak);
        for (int i = 0; i < 5; i++) {
            assert_near(samples[i], 0, 0.03);
            assert_near(samples[COUNT(samples) - 1 - i], 0, 0.003);
        }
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

static struct heard play_step(enum sound sound, int step)
{
    return play((struct cue){sound, .step = step}, 100, 1);
}

TEST(stars_and_streaks_rise_and_bursts_grow_up_to_a_limit)
{
    static const struct {
        enum sound sound;
        int first, last;
    } ranges[] = {{SOUND_STAR, 0, 2}, {SOUND_PAIR, 0, 5}, {SOUND_BURST, 6, 12}};
    for (int i = 0; i < COUNT(ranges); i++) {
        enum sound sound = ranges[i].sound;
        for (int step = ranges[i].first; step < ranges[i].last; step++)
            assert_true(play_step(sound, step + 1).crossings > play_step(sound, step).crossings);
        assert_true(play_step(sound, 1000).energy == play_step(sound, ranges[i].last).energy);
        assert_true(play_step(sound, -1).energy == play_step(sound, ranges[i].first).energy);
    }
}

TEST(every_effect_at_once_leaves_voices_to_spare)
{
    struct synth synth = {0};
    for (enum sound sound = SOUND_TAP; sound < SOUND_COUNT; sound++)
        effect_play(&synth, (struct cue){sound, .step = 17, .duration = 1000});
    assert_true(synth.count < MOST_VOICES);
}

static int pitch_of(const struct voice *voice)
{
    return round_int(12 * log2f(voice->step * SAMPLE_RATE / 261.63f));
}

/* Noise and slides have no one pitch. */
static void assert_in_key(const struct synth *synth)
{
    for (int i = 0; i < synth->count; i++) {
        const struct voice *voice = &synth->voices[i];
        int pitch = pitch_of(voice);
        char name = "CcDdEFfGgAaB"[(pitch + 48) % 12];
        expect(voice->timbre >= TIMBRE_BREATH || voice->step_growth != 1 || strchr("CDEGA", name) ||
                   (name == 'F' && pitch < -12),
               "pitch %d is out of key", pitch);
    }
}

TEST(effects_and_tunes_keep_to_one_key)
{
    for (enum sound sound = SOUND_TAP; sound < SOUND_COUNT; sound++) {
        for (int step = 0; step < 18; step++) {
            struct synth synth = {0};
            effect_play(&synth, (struct cue){sound, .step = step});
            assert_in_key(&synth);
        }
    }
    for (enum tune tune = TUNE_DUSK; tune < TUNE_COUNT; tune++) {
        for (int step = 0; step < tune_steps(tune); step++) {
            struct synth synth = {0};
            tune_play_step(&synth, tune, step, 0);
            assert_in_key(&synth);
        }
    }
}

TEST(each_world_has_its_own_tune_tempo_and_metre)
{
    struct heard heard[TUNE_COUNT];
    for (enum tune tune = TUNE_DUSK; tune < TUNE_COUNT; tune++) {
        struct mixer mixer = {0};
        ask_for(&mixer, tune);
        heard[tune] = listen_to(&mixer, 1000);
        for (enum tune other = TUNE_DUSK; other < tune; other++) {
            assert_int_not_equal(heard[tune].crossings, heard[other].crossings);
            assert_int_not_equal(tune_samples_a_step(tune), tune_samples_a_step(other));
            assert_int_not_equal(tune_steps(tune), tune_steps(other));
            assert_near(10 * log10(heard[tune].energy / heard[other].energy), 0, 3);
        }
    }
}

TEST(no_two_tunes_share_a_melody)
{
    char melodies[TUNE_COUNT][16] = {0};
    for (enum tune tune = TUNE_DUSK; tune < TUNE_COUNT; tune++) {
        int count = 0;
        for (int step = 0; step < tune_steps(tune) && count < COUNT(melodies[0]); step++) {
            struct synth synth = {0};
            tune_play_step(&synth, tune, step, 0);
            /* The accompaniment stays under the octave, and an echo waits. */
            for (const struct voice *voice = synth.voices; voice < synth.voices + synth.count;
                 voice++)
                if (voice->timbre < TIMBRE_BREATH && voice->wait == 0 && pitch_of(voice) >= 12 &&
                    count < COUNT(melodies[0]))
                    melodies[tune][count++] = (char)pitch_of(voice);
        }
        assert_int_equal(count, COUNT(melodies[0]));
        for (enum tune other = TUNE_DUSK; other < tune; other++)
            assert_memory_not_equal(melodies[tune], melodies[other], sizeof(melodies[0]));
    }
}

enum { LOUDEST_KINK_IN_MUSIC = 400 };

TEST(every_tune_loops_softly_and_fades_when_it_ends)
{
    for (enum tune tune = TUNE_DUSK; tune < TUNE_COUNT; tune++) {
        struct mixer mixer = {0};
        struct heard heard = {0};
        mixer.steps[tune] = tune_line_start(tune, tune_steps(tune) - 1);
        ask_for(&mixer, tune);
        for (int i = 0; i < 15; i++) {
            heard.peak = 0;
            listen_on(&heard, &mixer, 200);
            assert_in_range(heard.peak, 1800, 10000);
        }
        assert_true(mixer.steps[tune] < tune_steps(tune) / 2);
        mixer_follow(&mixer, &(struct audio_request){100, false, .tune = tune});
        heard.blocks = 0;
        listen_on(&heard, &mixer, 1000);
        assert_in_range(heard.blocks, 30, 100);
        assert_in_range(heard.kink, 1, LOUDEST_KINK_IN_MUSIC);
    }
}

TEST(a_change_of_tune_fades_out_and_leaves_nothing_of_the_old_one)
{
    for (enum tune from = TUNE_DUSK; from < TUNE_COUNT; from++) {
        enum tune to = (from + 1) % TUNE_COUNT;
        struct mixer changed = {0};
        struct mixer fresh = {0};
        struct heard heard = {0};
        ask_for(&changed, from);
        listen_on(&heard, &changed, 100);
        ask_for(&changed, to);
        heard.blocks = 0;
        while (changed.music_gain > 0 && heard.blocks < 1000)
            listen_on(&heard, &changed, 1);
        assert_in_range(heard.blocks, 30, 100);
        assert_in_range(heard.kink, 1, LOUDEST_KINK_IN_MUSIC);
        ask_for(&fresh, to);
        fresh.band.noise = changed.band.noise;
        assert_true(listen_to(&changed, 200).energy == listen_to(&fresh, 200).energy);
    }
}

TEST(a_tune_resumes_at_the_start_of_the_line_it_was_left_in)
{
    struct mixer mixer = {.steps[TUNE_MEADOW] = 4 * 8 + 5};
    ask_for(&mixer, TUNE_MEADOW);
    listen_to(&mixer, 1);
    assert_int_equal(mixer.steps[TUNE_MEADOW], 4 * 8 + 1);
}

static void add_number(struct buffer *file, uint32_t number, size_t size)
{
    buffer_append(file, &number, size);
}

static float tone_at(uint32_t frame, uint32_t rate)
{
    return sinf(2 * PI * 500 * (float)(frame % rate) / (float)rate) / 2;
}

/* A tenth of a second of 500 Hz at half scale, as a recorder that streams writes it. */
static struct buffer wav_file(const uint32_t form[6])
{
    uint32_t kind = form[0];
    uint32_t bits = form[1];
    uint32_t channels = form[2];
    uint32_t rate = form[3];
    uint32_t bytes = form[4] ? form[4] : bits / 8;
    struct buffer file = {0};
    buffer_append(&file, "RIFF\xff\xff\xff\xffWAVELIST\3\0\0\0odd\0fmt \x10\0\0\0", 32);
    const uint32_t fields[][2] = {{kind, 2}, {channels, 2},         {rate, 4},
                                  {0, 4},    {bytes * channels, 2}, {bits, 2}};
    for (int i = 0; i < COUNT(fields); i++)
        add_number(&file, fields[i][0], fields[i][1]);
    buffer_add(&file, "data\xff\xff\xff\xff");
    for (uint32_t i = 0; i < rate / 10 * channels; i++) {
        float sample = tone_at(i / channels, rate);
        uint32_t whole = (uint32_t)((int32_t)(sample * 0x1p31f) >> (32 - bits)) << form[5] ^
                         (bits == 8 ? 0x80 : 0);
        buffer_append(&file, kind == 3 ? (void *)&sample : (void *)&whole, bytes);
    }
    return file;
}

static struct phrase saved_as_file(struct buffer contents)
{
    struct phrase path = phrase_format("%s/music", fresh_folder());
    assert_int_equal(file_write(path.text, &contents), 0);
    buffer_free(&contents);
    return path;
}

static void assert_loops_the_tone(const char *path, int kind, int tolerance)
{
    struct recording recording;
    struct mixer mixer = {.own_music = &recording.music};
    struct buffer error = {0};
    expect(recording_open(&recording, path, &error), "kind %d: %s", kind, error.data);
    mixer_follow(&mixer, &(struct audio_request){100, true});
    listen_to(&mixer, 300);
    struct heard heard = listen_to(&mixer, 100);
    expect(abs(heard.crossings - 500) <= tolerance && abs(heard.peak - 7800) <= 125 * tolerance,
           "kind %d: %d Hz with a peak of %d", kind, heard.crossings, heard.peak);
    recording_close(&recording);
}

TEST(wav_files_of_every_usual_kind_loop_at_their_true_pitch)
{
    /* Coding, bits, channels, rate; then for padded samples their bytes, and how far up they lie.
     */
    static const uint32_t kinds[][6] = {
        {1, 16, 2, 44100}, {1, 8, 1, 8000},         {1, 24, 2, 96000},      {3, 32, 1, 48000},
        {1, 32, 6, 22050}, {1, 24, 2, 48000, 4, 0}, {1, 24, 2, 48000, 4, 8}};
    for (int i = 0; i < COUNT(kinds); i++)
        assert_loops_the_tone(saved_as_file(wav_file(kinds[i])).text, i, 2);
}

TEST(compressed_music_loops_at_its_true_pitch)
{
    static const int formats[] = {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III,
                                  SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                                  SF_FORMAT_OGG | SF_FORMAT_OPUS,
                                  SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
                                  SF_FORMAT_AIFF | SF_FORMAT_PCM_16,
                                  SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM};
    static float tone[2 * 48000];
    for (uint32_t i = 0; i < COUNT(tone); i++)
        tone[i] = tone_at(i, 48000);
    for (int i = 0; i < COUNT(formats); i++) {
        struct phrase path = phrase_format("%s/music", fresh_folder());
        SNDFILE *sound =
            sf_open(path.text, SFM_WRITE,
                    &(SF_INFO){.samplerate = 48000, .channels = 1, .format = formats[i]});
        assert_int_equal(sf_write_float(sound, tone, COUNT(tone)), COUNT(tone));
        sf_close(sound);
        assert_loops_the_tone(path.text, i, 20);
    }
}

TEST(a_change_of_tune_leaves_the_operators_music_alone)
{
    struct phrase path = saved_as_file(wav_file((uint32_t[6]){1, 16, 1, 8000}));
    double energy[TUNE_COUNT];
    for (enum tune tune = TUNE_DUSK; tune < TUNE_COUNT; tune++) {
        struct recording recording;
        struct mixer mixer = {.own_music = &recording.music};
        struct buffer error = {0};
        assert_true(recording_open(&recording, path.text, &error));
        ask_for(&mixer, TUNE_DUSK);
        listen_to(&mixer, 100);
        ask_for(&mixer, tune);
        energy[tune] = listen_to(&mixer, 200).energy;
        recording_close(&recording);
        assert_true(energy[tune] > 0 && energy[tune] == energy[TUNE_DUSK]);
    }
}

TEST(music_that_cannot_be_played_is_refused_with_the_cure)
{
    struct buffer error = {0};
    struct buffer file = {0};
    struct recording recording;
    buffer_append(&file,
                  "\0\0\0\x20"
                  "ftypM4A \0\0\0\0M4A mp42isom\0\0\0\0",
                  32);
    assert_false(recording_open(&recording, saved_as_file(file).text, &error));
    assert_string_equal(error.data, WORDED("fault.unplayable"));
    for (int size = 0; size < 58; size++) {
        file = wav_file((uint32_t[6]){1, 16, 1, 8000});
        buffer_truncate(&file, size);
        assert_false(recording_open(&recording, saved_as_file(file).text, &error));
    }
    buffer_free(&error);
}

TEST(music_whose_header_leads_in_a_circle_is_refused)
{
    /* The item in the list has a size of -8, which leads back to its own start. */
    static const char bytes[] = "RIFF\xff\xff\xff\x7fWAVELIST\1\0\0\xf8junk\xf8\xff\xff\xff";
    struct buffer error = {0};
    struct buffer file = {0};
    struct recording recording;
    buffer_append(&file, bytes, sizeof(bytes));
    assert_false(recording_open(&recording, saved_as_file(file).text, &error));
    assert_string_equal(error.data, WORDED("fault.unplayable"));
    buffer_free(&error);
}

TEST(only_an_unmuted_visit_makes_sound)
{
    struct virtual_clock clock = {start_kiosk("", 480, 320, NULL)};
    struct audio_request request;
    static const struct {
        const char *commands;
        int volume, cues;
    } steps[] = {{"wait 5000", 0, 0},
                 {"open sort;load abab,baba,", 40, 1},
                 {"tap bottle.0;tap bottle.2", 40, 3},
                 {"tap mute;tap bottle.0", 0, 0},
                 {"skip 90000", 0, 0},
                 {"tap 5 100", 40, 1}};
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
          CASE(every_timbre_starts_and_ends_at_rest),
          CASE(volume_is_a_ceiling_however_many_sounds_meet),
          CASE(pours_rise_as_the_bottle_fills_and_merges_climb),
          CASE(stars_and_streaks_rise_and_bursts_grow_up_to_a_limit),
          CASE(every_effect_at_once_leaves_voices_to_spare),
          CASE(effects_and_tunes_keep_to_one_key),
          CASE(each_world_has_its_own_tune_tempo_and_metre), CASE(no_two_tunes_share_a_melody),
          CASE(every_tune_loops_softly_and_fades_when_it_ends),
          CASE(a_change_of_tune_fades_out_and_leaves_nothing_of_the_old_one),
          CASE(a_tune_resumes_at_the_start_of_the_line_it_was_left_in),
          CASE(wav_files_of_every_usual_kind_loop_at_their_true_pitch),
          CASE(compressed_music_loops_at_its_true_pitch),
          CASE(a_change_of_tune_leaves_the_operators_music_alone),
          CASE(music_that_cannot_be_played_is_refused_with_the_cure),
          CASE(music_whose_header_leads_in_a_circle_is_refused),
          CASE(only_an_unmuted_visit_makes_sound))

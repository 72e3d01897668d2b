#include "audio/effects.h"
#include "audio/tunes.h"
#include "unit/support/listening.h"
#include "unit/support/test_kiosk.h"

static void ask_for(struct mixer *mixer, enum tune tune)
{
    mixer_follow(mixer, &(struct audio_request){100, true, .tune = tune});
}

static struct heard play(struct cue cue, int volume, int copies)
{
    struct mixer mixer = {.effects.random = {(uint64_t)cue.step}};
    struct audio_request request = {volume};
    for (int i = 0; i < copies; i++)
        cues_add(&request.cues, cue);
    mixer_follow(&mixer, &request);
    return listen_to(&mixer, 1000);
}

static struct heard play_step(enum sound sound, int step)
{
    return play((struct cue){sound, .step = step, .duration = 300, .from = 0.25f, .to = 0.5f}, 100,
                1);
}

/* All of them take minutes, so without WHOLE_TUNES it is the start of each verse. */
static struct heard play_tune(enum tune tune)
{
    enum { VERSES = 3, BLOCKS_OF_A_START = 400 };
    struct mixer mixer = {0};
    struct heard heard = {0};
    int steps = tune_steps(tune) / VERSES;
    ask_for(&mixer, tune);
    for (int verse = 0; verse < VERSES; verse++) {
        mixer.steps[tune] = verse * steps;
        listen_on(&heard, &mixer,
                  getenv("WHOLE_TUNES") ? steps * tune_samples_a_step(tune) / MIXER_BLOCK
                                        : BLOCKS_OF_A_START);
    }
    return heard;
}

static double loss_on_a_small_speaker(struct heard heard)
{
    return decibels(heard.energy / heard.high_energy);
}

TEST(effects_stand_6_db_above_the_music_and_a_win_4_db_above_all_else)
{
    double music = -100;
    for (enum tune tune = TUNE_DUSK; tune < TUNE_COUNT; tune++) {
        struct heard heard = play_tune(tune);
        music = fmax(music, loudness(heard));
        double leeway = getenv("WHOLE_TUNES") ? 0 : 1;
        expect(loudness(heard) > -31 - leeway && loss_on_a_small_speaker(heard) < 3.5 + leeway,
               "tune %d has %.1f dB, and loses %.1f", tune, loudness(heard),
               loss_on_a_small_speaker(heard));
    }
    double win = loudness(play_step(SOUND_FANFARE, 0));
    for (enum sound sound = SOUND_TAP; sound < SOUND_COUNT; sound++) {
        /* A merge makes at least a 4, which is step 2. */
        for (int step = sound == SOUND_MERGE ? 2 : 0; step <= 11; step++) {
            struct heard heard = play_step(sound, step);
            expect(loudness(heard) >= music + 6 &&
                       (loudness(heard) <= win - 4 || sound == SOUND_FANFARE) &&
                       loss_on_a_small_speaker(heard) < 3.5 && heard.blocks < 250,
                   "sound %d at step %d has %.1f dB, beside the music's %.1f and a win's %.1f; it "
                   "loses %.1f, and lasts %d blocks",
                   sound, step, loudness(heard), music, win, loss_on_a_small_speaker(heard),
                   heard.blocks);
        }
    }
}

/* The power of a recording's first fifth of a second at one frequency. */
static double power_at(struct sample sample, double pitch)
{
    double turn = 2 * M_PI * 261.63 * exp2(pitch / 12) / RECORDING_RATE;
    double sine = 0;
    double cosine = 0;
    for (int i = 0; i < RECORDING_RATE / 5; i++) {
        sine += sample.frames[i] * sin(turn * i);
        cosine += sample.frames[i] * cos(turn * i);
    }
    return sine * sine + cosine * cosine;
}

TEST(every_tuned_recording_has_the_pitch_that_its_row_says)
{
    for (enum instrument instrument = 0; instrument < INSTRUMENT_COUNT; instrument++) {
        struct sample sample = instrument_sample(instrument);
        for (int off = -12; off < 12 && sample.pitch != UNTUNED; off++)
            expect(power_at(sample, sample.pitch) >= power_at(sample, sample.pitch + off),
                   "instrument %d is %d semitones off", instrument, off);
    }
}

TEST(every_note_starts_and_ends_at_rest)
{
    for (int i = 0; i < 2 * INSTRUMENT_COUNT; i++) {
        struct sampler sampler = {0};
        enum instrument instrument = (enum instrument)(i / 2);
        sampler_play(&sampler,
                     (struct note){instrument, .pitch = (float)instrument_sample(instrument).pitch,
                                   .loudness = 1, .length = i % 2 ? 0.05f : 0});
        float peak = 0;
        struct stereo frame = {0};
        for (int age = 0; sampler.count > 0; age++) {
            frame = (struct stereo){0};
            sampler_render(&sampler, &frame, 1);
            peak = max_float(peak, fabsf(frame.left));
            expect(age > 2 || peak < 0.02f, "instrument %d starts with a click", instrument);
        }
        expect(peak > 0.02f && fabsf(frame.left) < 0.003f,
               "instrument %d peaks at %g, and ends at %g", instrument, (double)peak,
               (double)frame.left);
    }
}

TEST(volume_is_a_ceiling_however_many_sounds_meet)
{
    assert_in_range(play((struct cue){SOUND_FANFARE}, 40, MOST_CUES).peak, 7000, 7900);
    assert_in_range(play((struct cue){SOUND_FANFARE}, 100, MOST_CUES).peak, 28000, 31200);
    assert_int_equal(play((struct cue){SOUND_FANFARE}, 0, 1).blocks, 0);
}

TEST(a_sound_comes_from_its_side_and_is_as_loud_there)
{
    struct heard middle = play((struct cue){SOUND_TURN}, 100, 1);
    for (int side = -1; side <= 1; side++) {
        struct heard heard = play((struct cue){SOUND_TURN, .side = (float)side}, 100, 1);
        assert_near(heard.left_energy / heard.energy, 0.5 - 0.43 * side, 0.02);
        assert_near(loudness(heard), loudness(middle), 0.3);
    }
}

TEST(no_sound_is_quite_the_same_twice)
{
    for (enum sound sound = SOUND_TAP; sound < SOUND_COUNT; sound++) {
        struct mixer mixer = {0};
        struct audio_request request = {100, .cues = {{{sound}}, 1}};
        mixer_follow(&mixer, &request);
        struct heard first = listen_to(&mixer, 1000);
        mixer_follow(&mixer, &request);
        struct heard second = listen_to(&mixer, 1000);
        assert_true(first.energy != second.energy);
        assert_near(loudness(first), loudness(second), 2.5);
    }
}

/* Only on the left, so that it can be told from an effect on the right. */
static void read_tone(struct music *music, float *samples, int count)
{
    (void)music;
    for (int i = 0; i < count; i++, samples += MIXER_CHANNELS)
        *samples = sinf(2 * PI * (float)i / 48);
}

TEST(music_ducks_under_an_effect_and_comes_back)
{
    struct mixer mixer = {.own_music = &(struct music){read_tone}};
    ask_for(&mixer, TUNE_DUSK);
    listen_to(&mixer, 100);
    double before = listen_to(&mixer, 10).left_energy;
    sampler_play(&mixer.effects, (struct note){TRUMPET, 0, 12, 0.8f, .side = 1});
    listen_to(&mixer, 10);
    assert_near(decibels(listen_to(&mixer, 10).left_energy / before), -9, 2);
    listen_to(&mixer, 200);
    assert_near(decibels(listen_to(&mixer, 10).left_energy / before), 0, 0.01);
}

static double crossings_a_block(struct heard heard)
{
    return (double)heard.crossings / heard.blocks;
}

/* Of all its tuned notes. */
static float mean_pitch(enum sound sound, int step)
{
    struct sampler sampler = {0};
    effect_play(&sampler, (struct cue){sound, .step = step});
    float sum = 0;
    int count = 0;
    for (const struct voice *voice = sampler.voices; voice < sampler.voices + sampler.count;
         voice++) {
        sum += voice->sample.pitch != UNTUNED ? voice->note.pitch : 0;
        count += voice->sample.pitch != UNTUNED;
    }
    return sum / (float)count;
}

TEST(pours_rise_as_the_bottle_fills)
{
    double last = 0;
    for (int units = 0; units < 4; units++) {
        struct cue pour = {SOUND_POUR, 0, 0, 400, (float)units / 4, (float)(units + 1) / 4};
        double pitch = crossings_a_block(play(pour, 100, 1));
        expect(pitch > 1.05 * last, "%.1f follows %.1f", pitch, last);
        last = pitch;
    }
}

TEST(streaks_climb_up_to_a_limit)
{
    static const struct {
        enum sound sound;
        int last;
    } streaks[] = {{SOUND_STAR, 2}, {SOUND_PAIR, 5}, {SOUND_CORK, 5}, {SOUND_MERGE, 13}};
    for (int i = 0; i < COUNT(streaks); i++) {
        enum sound sound = streaks[i].sound;
        for (int step = 0; step < streaks[i].last; step++)
            assert_true(mean_pitch(sound, step + 1) > mean_pitch(sound, step));
        assert_true(mean_pitch(sound, 1000) == mean_pitch(sound, streaks[i].last));
        assert_true(mean_pitch(sound, -1) == mean_pitch(sound, 0));
    }
    assert_true(play_step(SOUND_BURST, 12).energy > 1.3 * play_step(SOUND_BURST, 6).energy);
}

TEST(every_effect_at_once_leaves_voices_to_spare)
{
    struct sampler sampler = {0};
    for (enum sound sound = SOUND_TAP; sound < SOUND_COUNT; sound++)
        effect_play(&sampler, (struct cue){sound, .step = 17, .duration = 1000});
    assert_true(sampler.count < MOST_VOICES);
}

static void assert_in_key(const struct sampler *sampler)
{
    for (int i = 0; i < sampler->count; i++) {
        const struct voice *voice = &sampler->voices[i];
        int pitch = round_int(voice->note.pitch);
        char name = "CcDdEFfGgAaB"[(pitch + 48) % 12];
        expect(voice->sample.pitch == UNTUNED || strchr("CDEGA", name) ||
                   (name == 'F' && pitch < 0),
               "pitch %d is out of key", pitch);
    }
}

TEST(effects_and_tunes_keep_to_one_key)
{
    for (enum sound sound = SOUND_TAP; sound < SOUND_COUNT; sound++) {
        for (int step = 0; step < 18; step++) {
            struct sampler sampler = {0};
            effect_play(&sampler, (struct cue){sound, .step = step});
            assert_in_key(&sampler);
        }
    }
    for (enum tune tune = TUNE_DUSK; tune < TUNE_COUNT; tune++) {
        for (int step = 0; step < tune_steps(tune); step++) {
            struct sampler sampler = {0};
            tune_play_step(&sampler, tune, step, 0);
            assert_in_key(&sampler);
        }
    }
}

TEST(each_tune_has_its_own_tempo_and_there_are_many_metres)
{
    enum { BARS_OF_A_TUNE = 48 };
    struct heard heard[TUNE_COUNT];
    unsigned metres = 0;
    for (enum tune tune = TUNE_DUSK; tune < TUNE_COUNT; tune++) {
        struct mixer mixer = {0};
        ask_for(&mixer, tune);
        heard[tune] = listen_to(&mixer, 1000);
        for (enum tune other = TUNE_DUSK; other < tune; other++) {
            assert_int_not_equal(heard[tune].crossings, heard[other].crossings);
            assert_int_not_equal(tune_samples_a_step(tune), tune_samples_a_step(other));
            assert_near(decibels(heard[tune].energy / heard[other].energy), 0, 3);
        }
        metres |= 1u << tune_steps(tune) / BARS_OF_A_TUNE;
    }
    assert_true(__builtin_popcount(metres) >= 7);
}

TEST(no_two_tunes_share_a_melody)
{
    char melodies[TUNE_COUNT][16] = {0};
    for (enum tune tune = TUNE_DUSK; tune < TUNE_COUNT; tune++) {
        int count = 0;
        for (int step = 0; step < tune_steps(tune) && count < COUNT(melodies[0]); step++) {
            struct sampler sampler = {0};
            tune_play_step(&sampler, tune, step, 0);
            /* The accompaniment is softer. */
            for (const struct voice *voice = sampler.voices; voice < sampler.voices + sampler.count;
                 voice++)
                if (voice->note.loudness > 0.1f && count < COUNT(melodies[0]))
                    melodies[tune][count++] = (char)voice->note.pitch;
        }
        assert_int_equal(count, COUNT(melodies[0]));
        for (enum tune other = TUNE_DUSK; other < tune; other++)
            assert_memory_not_equal(melodies[tune], melodies[other], sizeof(melodies[0]));
    }
}

TEST(every_tune_loops_softly_and_fades_when_it_ends)
{
    for (enum tune tune = TUNE_DUSK; tune < TUNE_COUNT; tune++) {
        struct mixer mixer = {0};
        struct heard heard = {0};
        mixer.steps[tune] = tune_line_start(tune, tune_steps(tune) - 1);
        ask_for(&mixer, tune);
        for (int i = 0; i < 15 && mixer.steps[tune] > tune_steps(tune) / 2; i++) {
            heard.peak = 0;
            listen_on(&heard, &mixer, 200);
            assert_in_range(heard.peak, 500, 9000);
        }
        assert_true(mixer.steps[tune] < tune_steps(tune) / 2);
        mixer_follow(&mixer, &(struct audio_request){100, false, .tune = tune});
        heard.blocks = 0;
        listen_on(&heard, &mixer, 1000);
        assert_in_range(heard.blocks, 30, 100);
        assert_in_range(abs(heard.last), 0, 2);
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
        assert_in_range(abs(heard.last), 0, 2);
        ask_for(&fresh, to);
        fresh.band.random = changed.band.random;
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

RUN_TESTS(CASE(effects_stand_6_db_above_the_music_and_a_win_4_db_above_all_else),
          CASE(every_tuned_recording_has_the_pitch_that_its_row_says),
          CASE(every_note_starts_and_ends_at_rest),
          CASE(volume_is_a_ceiling_however_many_sounds_meet),
          CASE(a_sound_comes_from_its_side_and_is_as_loud_there),
          CASE(no_sound_is_quite_the_same_twice), CASE(music_ducks_under_an_effect_and_comes_back),
          CASE(pours_rise_as_the_bottle_fills), CASE(streaks_climb_up_to_a_limit),
          CASE(every_effect_at_once_leaves_voices_to_spare),
          CASE(effects_and_tunes_keep_to_one_key),
          CASE(each_tune_has_its_own_tempo_and_there_are_many_metres),
          CASE(no_two_tunes_share_a_melody), CASE(every_tune_loops_softly_and_fades_when_it_ends),
          CASE(a_change_of_tune_fades_out_and_leaves_nothing_of_the_old_one),
          CASE(a_tune_resumes_at_the_start_of_the_line_it_was_left_in),
          CASE(only_an_unmuted_visit_makes_sound))

#include "platform/sound/outputs.h"

#include "base/phrase.h"

#include <alsa/asoundlib.h>
#include <string.h>

static void ignore(const char *file, int line, const char *function, int error, const char *format,
                   ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

void sound_library_quiet(void)
{
    snd_lib_error_set_handler(ignore);
}

/* A screen's socket has an "ELD" control, which lists the sound formats that the screen takes.
 * Returns how many, or -1 for any other output. */
static int count_screen_formats(snd_ctl_t *control, int device)
{
    snd_ctl_elem_value_t *value;
    if (snd_ctl_elem_value_malloc(&value) < 0)
        return -1;
    snd_ctl_elem_value_set_interface(value, SND_CTL_ELEM_IFACE_PCM);
    snd_ctl_elem_value_set_name(value, "ELD");
    snd_ctl_elem_value_set_device(value, (unsigned)device);
    int count =
        snd_ctl_elem_read(control, value) < 0 ? -1 : snd_ctl_elem_value_get_byte(value, 5) >> 4;
    snd_ctl_elem_value_free(value);
    return count;
}

/* The Raspberry Pi's driver brings the list up to date only as the output is opened, and will not
 * open for a screen that takes no sound. */
static bool screen_has_speakers(snd_ctl_t *control, int card, int device)
{
    snd_pcm_t *pcm;
    int opened = snd_pcm_open(&pcm, phrase_format("hw:%d,%d", card, device).text,
                              SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    bool has_speakers =
        (opened >= 0 || opened == -EBUSY) && count_screen_formats(control, device) > 0;
    if (opened >= 0)
        snd_pcm_close(pcm);
    return has_speakers;
}

static int list_card(snd_ctl_t *control, int card, struct sound_output *outputs, int room)
{
    snd_ctl_card_info_t *card_info = NULL;
    snd_pcm_info_t *info = NULL;
    int count = 0;
    bool readable = snd_ctl_card_info_malloc(&card_info) >= 0 && snd_pcm_info_malloc(&info) >= 0 &&
                    snd_ctl_card_info(control, card_info) >= 0;
    for (int device = -1, screens = 0; readable && count < room &&
                                       snd_ctl_pcm_next_device(control, &device) >= 0 &&
                                       device >= 0;) {
        snd_pcm_info_set_device(info, (unsigned)device);
        snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
        if (snd_ctl_pcm_info(control, info) < 0)
            continue;
        struct sound_output *output = &outputs[count++];
        bool is_usb = strcmp(snd_ctl_card_info_get_driver(card_info), "USB-Audio") == 0;
        bool is_screen = count_screen_formats(control, device) >= 0;
        *output = (struct sound_output){.kind = is_usb      ? OUTPUT_USB
                                                : is_screen ? OUTPUT_SCREEN
                                                            : OUTPUT_BUILT_IN,
                                        .has_speakers = !is_screen ||
                                                        screen_has_speakers(control, card, device)};
        /* Some screens' outputs take only the framing that ALSA's "hdmi" device adds. */
        const char *id = snd_ctl_card_info_get_id(card_info);
        if (is_screen)
            snprintf(output->name, sizeof(output->name), "plug:{SLAVE=\"hdmi:CARD=%s,DEV=%d\"}", id,
                     screens++);
        else
            snprintf(output->name, sizeof(output->name), "plughw:CARD=%s,DEV=%d", id, device);
        snprintf(output->plain_name, sizeof(output->plain_name), "plughw:CARD=%s,DEV=%d", id,
                 device);
        snprintf(output->label, sizeof(output->label), "%s, %s",
                 snd_ctl_card_info_get_name(card_info), snd_pcm_info_get_name(info));
    }
    snd_pcm_info_free(info);
    snd_ctl_card_info_free(card_info);
    return count;
}

int sound_outputs_list(struct sound_output outputs[MOST_SOUND_OUTPUTS])
{
    int count = 0;
    for (int card = -1; snd_card_next(&card) >= 0 && card >= 0;) {
        snd_ctl_t *control;
        if (snd_ctl_open(&control, phrase_format("hw:%d", card).text, SND_CTL_NONBLOCK) < 0)
            continue;
        count += list_card(control, card, outputs + count, MOST_SOUND_OUTPUTS - count);
        snd_ctl_close(control);
    }
    return count;
}

bool sound_output_choose(struct sound_output *chosen)
{
    struct sound_output outputs[MOST_SOUND_OUTPUTS];
    int count = sound_outputs_list(outputs);
    const struct sound_output *best = NULL;
    for (int i = 0; i < count; i++)
        if (outputs[i].has_speakers && (!best || outputs[i].kind > best->kind))
            best = &outputs[i];
    if (best)
        *chosen = *best;
    return best != NULL;
}

void sound_card_unmute(int card)
{
    /* By name, because a microphone's playback switch would make it howl. */
    static const char *const outputs[] = {
        "Master", "PCM", "Speaker", "Headphone", "Front", "Line Out", "IEC958", "HDMI",
        /* Allwinner's boards. */
        "DAC", "AIF1 DA0", "AIF1 Slot 0 Digital DAC", "Power Amplifier", "Power Amplifier DAC",
        "Power Amplifier Mute"};
    snd_mixer_t *mixer;
    if (snd_mixer_open(&mixer, 0) < 0)
        return;
    bool loaded = snd_mixer_attach(mixer, phrase_format("hw:%d", card).text) >= 0 &&
                  snd_mixer_selem_register(mixer, NULL, NULL) >= 0 && snd_mixer_load(mixer) >= 0;
    for (snd_mixer_elem_t *element = loaded ? snd_mixer_first_elem(mixer) : NULL; element;
         element = snd_mixer_elem_next(element)) {
        for (int i = 0; i < COUNT(outputs); i++) {
            long lowest;
            long highest;
            if (strcmp(snd_mixer_selem_get_name(element), outputs[i]) != 0)
                continue;
            snd_mixer_selem_set_playback_switch_all(element, 1);
            if (snd_mixer_selem_set_playback_dB_all(element, 0, -1) < 0 &&
                snd_mixer_selem_get_playback_volume_range(element, &lowest, &highest) >= 0)
                snd_mixer_selem_set_playback_volume_all(element, highest);
        }
    }
    snd_mixer_close(mixer);
}

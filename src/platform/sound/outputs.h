/* The machine's sound outputs, as ALSA shows them. */
#pragma once

#include <stdbool.h>

enum { MOST_SOUND_OUTPUTS = 32 };

/* The later, the likelier to be heard: a built-in jack is there whether or not anything is in it.
 */
enum sound_output_kind { OUTPUT_BUILT_IN, OUTPUT_SCREEN, OUTPUT_USB };

struct sound_output {
    enum sound_output_kind kind;
    char name[96];       /* for snd_pcm_open, and for the INI file */
    char plain_name[96]; /* to try if that fails */
    char label[96];      /* for people */
    bool has_speakers;   /* false for a screen's socket with no screen that takes sound */
};

int sound_outputs_list(struct sound_output outputs[MOST_SOUND_OUTPUTS]);
/* The first of the likeliest kind. */
bool sound_output_choose(struct sound_output *chosen);
/* A fresh system has most cards muted, and nobody there to find the mixer. */
void sound_card_unmute(int card);
/* ALSA would print its own complaints at each retry. */
void sound_library_quiet(void);

/* What the kiosk asks of whatever makes its sound. */
#pragma once

#include "base/time.h"

#include <stdbool.h>

enum sound {
    SOUND_TAP,
    SOUND_LIFT,
    SOUND_REFUSE,
    SOUND_POUR,
    SOUND_CORK,
    SOUND_CURTAIN, /* it lifts from a bottle */
    SOUND_BLOOM,
    SOUND_HICCUP, /* a short bottle is full */
    SOUND_THAW,   /* the ice around a bottle cracks and falls */
    SOUND_FLIP,
    SOUND_PAIR,
    SOUND_PEEK,      /* all cards turn up */
    SOUND_UNVEIL,    /* a shadow gets its colours */
    SOUND_FIREFLIES, /* they leave a pair */
    SOUND_SWAP,      /* two cards change places */
    SOUND_DOTS,      /* `step` of them are counted */
    SOUND_ONE_MORE,  /* two of three cards match */
    SOUND_SLIDE,
    SOUND_MERGE,
    SOUND_HINT,
    SOUND_FANFARE,
    SOUND_SIGH,
    SOUND_DEAL,    /* the pieces of a new board arrive */
    SOUND_LAND,    /* a bottle is set down */
    SOUND_BUBBLE,  /* a creature joins the scene */
    SOUND_BURST,   /* on top of a large merge */
    SOUND_RAINBOW, /* it doubles a tile */
    SOUND_BUILD,   /* a tray of another shape arrives */
    SOUND_STEP,    /* one of a puzzle's moves is spent; `step` counts them from 0 */
    SOUND_CRACK,   /* a tile comes out of its ice */
    SOUND_SMASH,   /* two stones meet */
    SOUND_STAR,
    SOUND_GIFT,
    SOUND_TURN,    /* it passes to the other player */
    SOUND_GIGGLE,  /* the companion is touched */
    SOUND_POP,     /* bubbles in the scenery are */
    SOUND_SPARKLE, /* fireflies or petals are */
    SOUND_WAVE,    /* a collected creature is */
    SOUND_CHOSEN,  /* an animal of "Who is playing?"; `step` is 0 for the chick, up to 2 */
    SOUND_RATTLE,  /* a wrapped gift asks to be opened */
    SOUND_COUNT
};

enum tune {
    TUNE_DUSK,
    TUNE_BLOSSOM,
    TUNE_AUTUMN,
    TUNE_FROST,
    TUNE_VOLCANO,
    TUNE_SEA,
    TUNE_REEF,
    TUNE_ISLAND,
    TUNE_ICE,
    TUNE_DEEP,
    TUNE_MEADOW,
    TUNE_DESERT,
    TUNE_JUNGLE,
    TUNE_CANDY,
    TUNE_MOON,
    TUNE_FINALE, /* no land has it */
    TUNE_COUNT
};

struct cue {
    enum sound sound;
    msec delay;
    /* A merge or a burst: the tile's power of two. A star, a pair or a cork: how many came just
     * before. */
    int step;
    /* A pour: how long it runs, and how full the bottle is before and after, from 0 to 1. */
    msec duration;
    float from, to;
    float side;   /* of the screen, from -1 at the left edge to 1; the kiosk sets it */
    bool is_soft; /* for a seat with Calm; the kiosk sets it */
};

enum { MOST_CUES = 16 };

/* Starts as {0}. What does not fit is dropped. */
struct cues {
    struct cue items[MOST_CUES];
    int count;
};

static inline void cues_add(struct cues *cues, struct cue cue)
{
    if (cues->count < MOST_CUES)
        cues->items[cues->count++] = cue;
}

enum { MOST_TALKERS = 4 };

/* What one seat says. Under the same number the text can only grow, and a new one cuts it off. */
struct utterance {
    int number;
    char *text;           /* NULL for silence; it lasts until the kiosk next changes */
    const char *language; /* of a built-in table */
    float loudness;       /* up to 1 */
    float side;
};

struct audio_request {
    int volume; /* percent; 0 while muted or while nobody plays */
    bool music;
    struct cues cues;
    enum tune tune; /* of the built-in music */
    msec now;
    struct utterance speech[MOST_TALKERS];
};

/* A strict stand-in for libdrm and the kernel, for what QEMU cannot do. Each card is a file in a
 * folder; its dumb buffers are stretches of that file. A breach of the rules fails the test. */
#pragma once

#include "unit/support/test.h"

#include <xf86drm.h>
#include <xf86drmMode.h>

enum { FAKE_CARDS = 3, FAKE_CONNECTORS = 3, FAKE_MODES = 3, FAKE_BUFFERS = 8 };
enum { FAKE_WIDTH = 1366, FAKE_HEIGHT = 768, FAKE_EDID_SIZE = 128 };

/* Object ids. */
enum {
    FAKE_CRTC = 10,
    FAKE_PLANE = 20,
    FAKE_CURSOR_PLANE,
    FAKE_CONNECTOR = 30,
    FAKE_ENCODER = 40,
    FAKE_FB = 50
};

struct fake_connector {
    uint32_t type; /* 0 ends the list */
    drmModeConnection connection;
    int modes[FAKE_MODES][2]; /* the first is preferred */
    int width_mm, height_mm;
    const char *orientation;
    bool non_desktop, link_bad;
    bool driven;
    const uint8_t *edid;    /* its first block, or NULL */
    bool own_mode_left_out; /* so none is preferred */
    uint64_t margins[4];
};

struct fake_buffer {
    bool exists;
    uint32_t width, height, pitch, bits;
};

struct fake_card {
    /* How it behaves. */
    const char *driver;
    bool render_only, legacy_only, only_rgb565, has_damage_clips, refuses_atomic_modeset,
        refuses_odd_timings, held_by_other, gone;
    uint64_t rotation; /* of its plane; 0 for no such property */
    int refused_width; /* of a mode */
    int busy_flips, lost_flips;
    struct fake_connector connectors[FAKE_CONNECTORS];

    /* What has happened to it. */
    bool cursor_left_on, active, flip_pending;
    int openings, modesets, flips, clipped_pixels;
    int width, height;
    drmModeModeInfo mode;
    uint32_t panel[FAKE_HEIGHT][FAKE_WIDTH]; /* what the glass shows; it takes only damaged parts */

    char path[200];
    struct fake_buffer buffers[FAKE_BUFFERS];
    uint32_t front, next;
    uint64_t front_hash;
    struct drm_mode_rect clips[32];
    int clip_count;
    void *tag;
    bool event_ready;
};

extern struct fake_card fake_cards[FAKE_CARDS];

/* Forgets every card, and returns the folder in which they will appear. */
const char *fake_reset(void);
/* A card with one connected HDMI screen of 330 × 200. */
struct fake_card *fake_plug_card(int number);
void fake_unplug_card(struct fake_card *card);
/* Finishes the pending flip, if any. */
void fake_vblank(struct fake_card *card);
int fake_open_descriptors(const struct fake_card *card);

/* Between the fake's files. */
struct fake_card *fake_card_of(int fd);
int fake_fail(int error);
int fake_modeset(struct fake_card *card, uint32_t connector, const drmModeModeInfo *mode,
                 uint32_t fb);
int fake_flip(struct fake_card *card, uint32_t fb, void *tag);
/* Where the connector keeps this property, if it is a margin. */
uint64_t *fake_margin(struct fake_card *card, uint32_t object, uint32_t property);
const char *fake_property_name(const struct fake_card *card, uint32_t object, uint32_t property);

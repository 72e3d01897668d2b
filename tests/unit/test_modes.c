/* Which mode a screen gets. */
#include "platform/kms/modes.h"
#include "unit/support/test.h"

/* A Pi 4, or HDMI 1.4: the card leaves out the screen's own mode. */
#define TV_ON_A_SLOW_LINK                                                                          \
    "4096x2160@30 4096x2160@24 3840x2160@30 3840x2160@25 1920x1080@120 1920x1080@60 "              \
    "1920x1080i60 1920x1080@50 1280x1024@60 1280x720@60"
#define TV "3840x2160@60* 4096x2160@60 3840x2160@30 2560x1440@60 1920x1080@60 1280x720@60"

/* A star marks the screen's own mode, and an i an interlaced one. */
static void read_modes(const char *text, struct connector *connector)
{
    struct phrase copy = phrase_format("%s", text);
    for (char *at = copy.text; *at; at += strspn(at, "* ")) {
        drmModeModeInfo *mode = &connector->modes[connector->mode_count++];
        mode->hdisplay = (uint16_t)strtol(at, &at, 10);
        mode->vdisplay = (uint16_t)strtol(at + 1, &at, 10);
        mode->flags = *at == 'i' ? DRM_MODE_FLAG_INTERLACE : 0;
        mode->vrefresh = (uint32_t)strtol(at + 1, &at, 10);
        mode->type = *at == '*' ? DRM_MODE_TYPE_PREFERRED : 0;
    }
}

TEST(a_screen_gets_a_smooth_mode_of_its_own_shape_unless_one_is_set)
{
    static const struct {
        const char *modes, *best;
        int width_mm, height_mm;
        bool avoid_4k;
        struct mode_choice wanted;
    } cases[] = {
        {TV_ON_A_SLOW_LINK, "1920x1080@60", 1210, 680},
        {TV_ON_A_SLOW_LINK, "1920x1080@60"},
        {"3840x2160@30* 4096x2160@24 1920x1200@60 1920x1080@60", "1920x1080@60"},
        {"1920x1080i60* 1280x1024@60 1280x720@60 1280x720@50 720x576@50", "1280x720@60"},
        {"1920x1080i50* 1920x1080@24 1280x720@50", "1280x720@50"},
        {TV, "3840x2160@60"},
        {TV, "1920x1080@60", .avoid_4k = true},
        {"2560x1440@60* 1920x1080@60", "2560x1440@60", .avoid_4k = true},
        {"1920x1200@60 1920x1080@60 1600x1200@60", "1920x1080@60", 597, 336},
        {"1360x768@60* 1920x1080@60", "1360x768@60"},
        {"1920x1080@144* 1920x1080@60", "1920x1080@144"},
        {"1024x768@60 848x480@60 800x600@60", "1024x768@60"},
        {"320x240@0*", "320x240@0"},
        {"720x576i50* 720x480i60", "720x576i50"},
        {TV, "3840x2160@60", .avoid_4k = true, .wanted = {3840, 2160}},
        {TV, "3840x2160@30", .wanted = {3840, 2160, 30}},
        {TV_ON_A_SLOW_LINK, "3840x2160@30", .wanted = {3840, 2160}},
        {TV_ON_A_SLOW_LINK, "1920x1080@60", .wanted = {999, 777, 120}},
        {"1920x1080@144* 1920x1080i60 1920x1080@50", "1920x1080@50", .wanted = {1920, 1080}},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct connector connector = {.width_mm = cases[i].width_mm,
                                      .height_mm = cases[i].height_mm};
        drmModeModeInfo modes[MOST_MODES];
        read_modes(cases[i].modes, &connector);
        assert_int_equal(modes_to_try(&connector, cases[i].wanted, cases[i].avoid_4k, modes),
                         connector.mode_count);
        struct phrase best = phrase_format("%dx%d%c%u", modes->hdisplay, modes->vdisplay,
                                           modes->flags ? 'i' : '@', modes->vrefresh);
        expect(strcmp(best.text, cases[i].best) == 0, "case %d gave %s", i, best.text);
    }
}

RUN_TESTS(CASE(a_screen_gets_a_smooth_mode_of_its_own_shape_unless_one_is_set))

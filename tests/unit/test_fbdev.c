/* The display against a fake framebuffer, whose memory is a file. */
#include "base/english.h"
#include "unit/fake_kms/rig.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/fb.h>
#include <unistd.h>

enum { WIDTH = 330, HEIGHT = 200, PITCH = 1332, TOP = 3, SIZE = PITCH * (TOP + HEIGHT) };
/* The memory starts this far into its first page. */
enum { LEAD = 64, UNTOUCHED = 0x5a };

static const struct fb_var_screeninfo layouts[] = {
    {.bits_per_pixel = 32, .red = {16, 8}, .green = {8, 8}, .blue = {0, 8}},
    {.bits_per_pixel = 16, .red = {11, 5}, .green = {5, 6}, .blue = {0, 5}},
    {.bits_per_pixel = 32, .red = {0, 8}, .green = {8, 8}, .blue = {16, 8}, .transp = {24, 8}},
    {.bits_per_pixel = 24, .red = {16, 8}, .green = {8, 8}, .blue = {0, 8}},
    {.bits_per_pixel = 16, .red = {10, 5}, .green = {5, 5}, .blue = {0, 5}},
};

static struct {
    struct phrase path;
    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo variable;
    bool gone;
    unsigned long blanking;
    uint8_t file[LEAD + SIZE];
} fake;

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's name */
int __wrap_ioctl(int fd, unsigned long request, void *argument);
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
int __wrap_ioctl(int fd, unsigned long request, void *argument)
{
    assert_true(fd >= 0);
    if (fake.gone) {
        errno = ENODEV;
        return -1;
    }
    if (request == FBIOGET_FSCREENINFO)
        memcpy(argument, &fake.fixed, sizeof(fake.fixed));
    else if (request == FBIOGET_VSCREENINFO)
        memcpy(argument, &fake.variable, sizeof(fake.variable));
    else if (request == FBIOBLANK)
        fake.blanking = (unsigned long)argument;
    else
        fail_msg("ioctl %lx", request);
    return 0;
}

static void fill_memory(void)
{
    int fd = open(fake.path.text, O_WRONLY | O_CLOEXEC);
    memset(fake.file, UNTOUCHED, sizeof(fake.file));
    assert_int_equal(write(fd, fake.file, sizeof(fake.file)), sizeof(fake.file));
    close(fd);
}

static void read_memory(void)
{
    int fd = open(fake.path.text, O_RDONLY | O_CLOEXEC);
    assert_int_equal(read(fd, fake.file, sizeof(fake.file)), sizeof(fake.file));
    close(fd);
}

static void plug(int layout)
{
    fake.path = phrase_format("%s/dev/fb1", rig.folder);
    fake.fixed = (struct fb_fix_screeninfo){"fake", 0xe0000000 + LEAD, SIZE,
                                            .visual = FB_VISUAL_TRUECOLOR, .line_length = PITCH};
    fake.variable = layouts[layout];
    fake.variable.xres = WIDTH;
    fake.variable.yres = HEIGHT;
    fake.variable.yoffset = TOP;
    fake.gone = false;
    put_file(rig.folder, "dev/fb1", "");
    fill_memory();
}

static int count_written_bytes(void)
{
    int count = 0;
    read_memory();
    for (int i = 0; i < LEAD + SIZE; i++)
        count += fake.file[i] != UNTOUCHED;
    return count;
}

static bool has_level(uint32_t pixel, struct fb_bitfield field, uint32_t level)
{
    int highest = (1 << field.length) - 1;
    int shown = (int)(pixel >> field.offset) & highest;
    /* Dithering is up to a step off. */
    return field.length == 0 ||
           abs(shown * 255 - (int)(level & 255) * highest) <= (field.length < 8 ? 300 : 0);
}

static void assert_shows_picture(int quarter_turns)
{
    const struct image *picture = kiosk_picture(rig.kiosk);
    const struct fb_var_screeninfo *layout = &fake.variable;
    size_t bytes = layout->bits_per_pixel / 8;
    assert_int_equal(picture->width, quarter_turns % 2 ? HEIGHT : WIDTH);
    read_memory();
    for (int y = 0; y < HEIGHT; y++) {
        const uint8_t *row = fake.file + LEAD + (ptrdiff_t)(TOP + y) * PITCH;
        for (int x = 0; x < WIDTH; x++) {
            const int from[][2] = {
                {x, y}, {y, WIDTH - 1 - x}, {WIDTH - 1 - x, HEIGHT - 1 - y}, {HEIGHT - 1 - y, x}};
            uint32_t wanted = image_row(picture, from[quarter_turns][1])[from[quarter_turns][0]];
            uint32_t shown = 0;
            memcpy(&shown, row + (size_t)x * bytes, bytes);
            expect(has_level(shown, layout->red, wanted >> 16) &&
                       has_level(shown, layout->green, wanted >> 8) &&
                       has_level(shown, layout->blue, wanted) &&
                       has_level(shown, layout->transp, 255),
                   "%08x at %d, %d for %08x", shown, x, y, wanted);
        }
        expect(row[-1] == UNTOUCHED && row[WIDTH * bytes] == UNTOUCHED, "row %d overflows", y);
    }
}

static bool uses(const char *text)
{
    const char *packed = display_description(rig.display);
    g_autofree char *description = message_in_english(packed ? packed : "");
    return strstr(description, text);
}

TEST(each_layout_of_pixels_shows_the_picture_at_each_rotation)
{
    rig_start("");
    for (int i = 0; i < 4 * COUNT(layouts); i++) {
        plug(i / 4);
        rig_restart(phrase_format("rotation = %d\nmax_fps = 10", i % 4 * 90).text);
        rig_command("tap bottle.0;tap bottle.2");
        rig_run_for(2200, 50);
        assert_shows_picture(i % 4);
    }
}

TEST(only_what_changed_is_written)
{
    rig_start("");
    for (int layout = 0; layout < COUNT(layouts); layout++) {
        plug(layout);
        rig_restart("[kiosk]\ncoach = no\n");
        rig_run_for(2000, 50);
        fill_memory();
        rig_run_for(25000, 50);
        assert_int_equal(count_written_bytes(), 0);
        rig_command("tap bottle.0");
        rig_run_for(1000, 50);
        assert_in_range(count_written_bytes(), 100,
                        WIDTH * HEIGHT * fake.variable.bits_per_pixel / 8 / 3);
    }
}

TEST(it_serves_only_while_no_card_can)
{
    plug(0);
    rig_start("");
    assert_true(uses("fbdev"));
    struct fake_card *card = fake_plug_card(0);
    card->held_by_other = true;
    rig_hotplug();
    assert_true(uses("fbdev"));
    card->held_by_other = false;
    rig_run_for(11000, 50);
    assert_true(uses("atomic") && card->active);
    fill_memory();
    rig_command("tap bottle.0");
    rig_run_for(1000, 50);
    assert_int_equal(count_written_bytes(), 0);

    card->connectors[0].connection = DRM_MODE_DISCONNECTED;
    rig_hotplug();
    assert_shows_picture(0);
    fake.gone = true;
    rig_hotplug();
    assert_null(display_description(rig.display));
}

TEST(a_named_one_outranks_a_card_and_a_named_card_is_waited_for)
{
    plug(0);
    fake_plug_card(0);
    rig_start(phrase_format("device = %s", fake.path.text).text);
    assert_true(uses("fbdev"));
    rig_restart("device = i915");
    assert_null(display_description(rig.display));
}

TEST(a_cards_own_framebuffer_is_left_alone)
{
    plug(0);
    put_file(rig.folder, "sys/class/graphics/fb1/device/drm/card0", "");
    fake_plug_card(0)->held_by_other = true;
    rig_start("");
    assert_null(display_description(rig.display));
}

TEST(drivers_get_time_to_load_but_not_for_ever)
{
    plug(0);
    rig.drivers_are_loading = true;
    rig_start("");
    assert_null(display_description(rig.display));
    rig.drivers_are_loading = false;
    rig_run_for(500, 50);
    assert_true(uses("fbdev"));
    rig.drivers_are_loading = true;
    rig_hotplug();
    assert_true(uses("fbdev"));
    rig_restart("");
    rig_run_for(15000, 50);
    assert_true(uses("fbdev"));
}

TEST(one_that_cannot_show_the_picture_is_named_with_the_cause)
{
    plug(0);
    fake.variable.bits_per_pixel = 8;
    rig_start("");
    rig_run_for(5000, 50);
    assert_int_equal(log_lines("fb1 (fake) is not in true colour"), 1);
    capture_log();
    plug(0);
    fake.fixed.smem_len -= PITCH;
    rig_hotplug();
    assert_int_equal(log_lines("claims 330x200 pixels"), 1);
    assert_int_equal(count_written_bytes(), 0);
}

TEST(it_is_powered_off_and_on)
{
    plug(1);
    rig_start("");
    display_set_power(rig.display, false, rig.now);
    assert_int_equal(fake.blanking, FB_BLANK_POWERDOWN);
    rig_command("tap bottle.0");
    display_set_power(rig.display, true, rig.now);
    rig_run_for(3000, 50);
    assert_int_equal(fake.blanking, FB_BLANK_UNBLANK);
    assert_shows_picture(0);
}

RUN_TESTS(CASE(each_layout_of_pixels_shows_the_picture_at_each_rotation),
          CASE(only_what_changed_is_written), CASE(it_serves_only_while_no_card_can),
          CASE(a_named_one_outranks_a_card_and_a_named_card_is_waited_for),
          CASE(a_cards_own_framebuffer_is_left_alone),
          CASE(drivers_get_time_to_load_but_not_for_ever),
          CASE(one_that_cannot_show_the_picture_is_named_with_the_cause),
          CASE(it_is_powered_off_and_on))

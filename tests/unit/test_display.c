/* The display against the fake card. */
#include "kiosk/pacer.h"
#include "platform/kms/display.h"
#include "unit/fake_kms/fake_kms.h"
#include "unit/support/test_kiosk.h"

static struct {
    const char *folder;
    struct kiosk *kiosk;
    struct display *display;
    struct pacer pacer;
    usec now;
    int watched;
} rig;

static void on_watch(void *context, int fd)
{
    (void)context;
    if (rig.watched >= 0)
        fake_card_of(rig.watched);
    rig.watched = fd;
}

static void on_resize(void *context, struct screen_size size)
{
    (void)context;
    kiosk_resize(rig.kiosk, size);
    kiosk_draw(rig.kiosk);
}

static int set_up(void **state)
{
    (void)state;
    memset(&rig, 0, sizeof(rig));
    rig.folder = fake_reset();
    rig.watched = -1;
    capture_log();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    display_destroy(rig.display);
    kiosk_destroy(rig.kiosk);
    int left_open = 0;
    for (int i = 0; i < FAKE_CARDS; i++)
        left_open += fake_open_descriptors(&fake_cards[i]);
    log_lines("\n");
    return left_open;
}

static void command(const char *text)
{
    run_commands(&(struct virtual_clock){rig.kiosk}, text);
}

/* As the daemon's loop does, with a vertical blank every `period` milliseconds. */
static void run_for(int milliseconds, int period)
{
    for (int i = 1; i <= milliseconds; i++) {
        rig.now += 1000;
        struct fake_card *card = rig.watched >= 0 ? fake_card_of(rig.watched) : NULL;
        if (card && i % period == 0)
            fake_vblank(card);
        bool woken = card && card->event_ready;
        if (woken)
            display_dispatch(rig.display, rig.now);
        kiosk_advance(rig.kiosk, rig.now / 1000);
        if (woken || rig.now >= display_deadline(rig.display)) {
            display_update(rig.display, rig.now);
            display_show(rig.display, kiosk_picture(rig.kiosk), NULL, rig.now);
        }
        if (display_takes_frame(rig.display) && pacer_due(&rig.pacer, rig.kiosk) <= rig.now) {
            pacer_beat(&rig.pacer, rig.kiosk, rig.now);
            const struct damage *damage = kiosk_draw(rig.kiosk);
            display_show(rig.display, kiosk_picture(rig.kiosk), damage, rig.now);
        }
    }
}

static void start(const char *display_ini)
{
    rig.kiosk =
        start_kiosk(phrase_format("[kiosk]\nidle_timeout = off\n[display]\n%s", display_ini).text,
                    64, 64, NULL);
    rig.display =
        display_create(rig.folder, settings_values(kiosk_settings(rig.kiosk), &display_section),
                       (struct display_hooks){NULL, on_watch, on_resize});
    command("open sort;load abab,baba,");
    run_for(800, 50);
}

static void restart(const char *display_ini)
{
    display_destroy(rig.display);
    kiosk_destroy(rig.kiosk);
    start(display_ini);
}

static void assert_shows_picture(const struct fake_card *card, int quarter_turns)
{
    const struct image *picture = kiosk_picture(rig.kiosk);
    assert_true(card->active && !card->flip_pending);
    assert_int_equal(quarter_turns % 2 ? card->height : card->width, picture->width);
    for (int i = 0; i < picture->width * picture->height; i++) {
        int x = i % picture->width;
        int y = i / picture->width;
        uint32_t wanted = image_row(picture, y)[x];
        for (int turn = 0; turn < quarter_turns; turn++) {
            int old_y = y;
            y = x;
            x = (turn % 2 ? picture->width : picture->height) - 1 - old_y;
        }
        uint32_t shown = card->panel[y][x];
        bool same = card->only_rgb565
                        ? abs((int)(shown >> 5 & 63) * 255 / 63 - (int)(wanted >> 8 & 255)) <= 5
                        : shown == wanted;
        expect(same, "the panel has %08x at %d, %d for %08x", shown, x, y, wanted);
    }
}

static void pour_and_check(const struct fake_card *card, int quarter_turns)
{
    command("load abab,baba,;tap bottle.0;tap bottle.2");
    run_for(2200, 50);
    assert_shows_picture(card, quarter_turns);
}

static void hotplug(void)
{
    display_recheck(rig.display);
    run_for(200, 50);
}

TEST(cards_are_chosen_by_what_they_can_do_and_the_rest_are_closed)
{
    fake_plug_card(0)->render_only = true;
    fake_plug_card(1)->connectors[0].connection = DRM_MODE_DISCONNECTED;
    struct fake_card *card = fake_plug_card(2);
    start("");
    assert_shows_picture(card, 0);
    assert_int_equal(fake_open_descriptors(&fake_cards[0]) + fake_open_descriptors(&fake_cards[1]),
                     0);
    hotplug();
    assert_int_equal(card->modesets, 1);
    assert_int_equal(log_lines("card2 (fake, atomic), XRGB8888"), 1);
}

TEST(a_card_is_waited_for_and_the_firmwares_gives_way_to_the_real_one)
{
    start("");
    run_for(7000, 50);
    struct fake_card *early = fake_plug_card(0);
    early->driver = "simpledrm";
    hotplug();
    assert_shows_picture(early, 0);

    struct fake_card *real = fake_plug_card(1);
    real->connectors[0].modes[0][0] = 300;
    hotplug();
    assert_shows_picture(real, 0);
    assert_int_equal(fake_open_descriptors(early), 0);
    assert_int_equal(log_lines("there is no graphics card"), 1);
}

TEST(a_card_that_vanishes_unannounced_is_survived)
{
    struct fake_card *card = fake_plug_card(0);
    start("");
    fake_unplug_card(card);
    command("tap bottle.0");
    run_for(500, 50);
    assert_null(display_description(rig.display));
    card = fake_plug_card(1);
    run_for(2500, 50);
    assert_shows_picture(card, 0);
}

TEST(a_built_in_panel_beats_a_phantom_and_a_headset_is_skipped)
{
    struct fake_card *card = fake_plug_card(0);
    card->connectors[0] =
        (struct fake_connector){DRM_MODE_CONNECTOR_Composite, DRM_MODE_CONNECTED, {{180, 120}}};
    card->connectors[1] = (struct fake_connector){
        DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_CONNECTED, {{200, 200}}, 90, 90, .non_desktop = true};
    card->connectors[2] =
        (struct fake_connector){DRM_MODE_CONNECTOR_DSI, DRM_MODE_UNKNOWNCONNECTION, {{240, 160}}};
    card->connectors[0].driven = card->cursor_left_on = true;
    start("");
    assert_true(card->connectors[2].driven && !card->cursor_left_on);
    assert_non_null(strstr(display_description(rig.display), "atomic"));
    card->connectors[2].connection = DRM_MODE_DISCONNECTED;
    hotplug();
    assert_true(card->connectors[0].driven);
    restart("connector = dsi-1\nmode = 320x240");
    assert_true(card->connectors[2].driven && card->width == 320);
    assert_shows_picture(card, 0);
}

TEST(another_master_is_waited_out_with_the_card_closed)
{
    struct fake_card *card = fake_plug_card(0);
    card->held_by_other = true;
    start("");
    run_for(5000, 50);
    assert_int_equal(fake_open_descriptors(card), 0);
    card->held_by_other = false;
    run_for(2200, 50);
    assert_shows_picture(card, 0);
    assert_int_equal(log_lines("another program"), 1);
}

TEST(padded_rows_work_with_atomic_and_legacy_calls)
{
    struct fake_card *card = fake_plug_card(0);
    start("");
    pour_and_check(card, 0);
    card->refuses_atomic_modeset = true;
    restart("");
    assert_non_null(strstr(display_description(rig.display), "legacy"));
    card->legacy_only = true;
    restart("");
    pour_and_check(card, 0);
}

TEST(a_busy_card_keeps_its_damage)
{
    struct fake_card *card = fake_plug_card(0);
    card->has_damage_clips = true;
    start("");
    card->busy_flips = 60;
    command("tap bottle.0");
    run_for(1000, 50);
    assert_int_equal(card->busy_flips, 0);
    assert_shows_picture(card, 0);
    assert_int_equal(card->modesets, 1);
}

TEST(a_lost_flip_times_out_and_is_logged_once)
{
    struct fake_card *card = fake_plug_card(0);
    start("");
    card->lost_flips = 1;
    command("tap bottle.0");
    run_for(10000, 50);
    card->lost_flips = 0;
    run_for(200, 50);
    assert_true(card->modesets > 2);
    assert_shows_picture(card, 0);
    assert_int_equal(log_lines("never finished"), 1);
}

TEST(instant_flips_are_paced_by_the_clock_and_stillness_flips_nothing)
{
    struct fake_card *card = fake_plug_card(0);
    start("max_fps = 25");
    int before = card->flips;
    command("tap bottle.0;tap bottle.2");
    run_for(1000, 1);
    assert_in_range(card->flips - before, 23, 26);
    run_for(2000, 50);
    before = card->flips;
    run_for(5000, 1);
    assert_int_equal(card->flips, before);
}

TEST(the_next_frame_is_drawn_while_a_flip_is_pending_and_follows_it_at_once)
{
    struct fake_card *card = fake_plug_card(0);
    start("");
    int64_t frames = kiosk_frames(rig.kiosk).count;
    int flips = card->flips;
    command("tap bottle.0;tap bottle.2");
    run_for(200, 1000);
    assert_int_equal(kiosk_frames(rig.kiosk).count - frames, 2);
    assert_int_equal(card->flips - flips, 1);
    fake_vblank(card);
    display_dispatch(rig.display, rig.now);
    display_show(rig.display, kiosk_picture(rig.kiosk), NULL, rig.now);
    assert_int_equal(card->flips - flips, 2);
}

TEST(damage_clips_are_enough_and_small_at_every_rotation)
{
    struct fake_card *card = fake_plug_card(0);
    card->has_damage_clips = true;
    start("");
    for (int turns = 0; turns < 4; turns++) {
        restart(phrase_format("rotation = %d", turns * 90).text);
        pour_and_check(card, turns);
        assert_in_range(card->clipped_pixels, 1, card->width * card->height / 8);
    }
}

TEST(a_card_with_only_rgb565_gets_that)
{
    struct fake_card *card = fake_plug_card(0);
    card->only_rgb565 = true;
    start("rotation = 270");
    pour_and_check(card, 3);
}

TEST(a_sideways_panel_is_followed_by_name_and_its_plane_is_set_straight)
{
    static const char *const orientations[] = {"Normal", "Right Side Up", "Upside Down",
                                               "Left Side Up"};
    struct fake_card *card = fake_plug_card(0);
    start("");
    for (int turns = 0; turns < 4; turns++) {
        card->connectors[0].orientation = orientations[turns];
        card->rotation = DRM_MODE_ROTATE_180;
        card->legacy_only = turns % 2;
        restart("");
        assert_shows_picture(card, turns);
        assert_int_equal(card->rotation, DRM_MODE_ROTATE_0);
    }
    restart("rotation = 0");
    assert_shows_picture(card, 0);
}

TEST(a_bad_link_is_trained_again_with_the_modes_that_are_left)
{
    struct fake_card *card = fake_plug_card(0);
    start("");
    card->connectors[0].link_bad = true;
    hotplug();
    assert_true(card->modesets == 2 && !card->connectors[0].link_bad);
    card->connectors[0].link_bad = true;
    card->connectors[0].modes[0][0] = 220;
    hotplug();
    assert_int_equal(card->width, 220);
    assert_shows_picture(card, 0);
}

TEST(a_refused_mode_gives_the_next_and_an_absurd_size_is_ignored)
{
    struct fake_card *card = fake_plug_card(0);
    start("");
    assert_near(kiosk_size(rig.kiosk).diagonal, 3.2, 0.05);
    static const int absurd[][2] = {{0, 0}, {16, 9}, {1600, 900}};
    card->refused_width = 330;
    for (int i = 0; i < COUNT(absurd); i++) {
        card->connectors[0].width_mm = absurd[i][0];
        card->connectors[0].height_mm = absurd[i][1];
        restart("");
        assert_int_equal(card->width, 160);
        assert_near(kiosk_size(rig.kiosk).diagonal, 0, 0);
    }
}

TEST(a_screen_that_is_off_is_left_asleep_and_wakes_with_the_picture)
{
    struct fake_card *card = fake_plug_card(0);
    start("");
    display_set_power(rig.display, false);
    command("tap bottle.0");
    hotplug();
    assert_true(!card->active && card->modesets == 1);
    display_set_power(rig.display, true);
    run_for(300, 50);
    assert_shows_picture(card, 0);
}

#undef CASE
#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

RUN_TESTS(CASE(cards_are_chosen_by_what_they_can_do_and_the_rest_are_closed),
          CASE(a_card_is_waited_for_and_the_firmwares_gives_way_to_the_real_one),
          CASE(a_card_that_vanishes_unannounced_is_survived),
          CASE(a_built_in_panel_beats_a_phantom_and_a_headset_is_skipped),
          CASE(another_master_is_waited_out_with_the_card_closed),
          CASE(padded_rows_work_with_atomic_and_legacy_calls), CASE(a_busy_card_keeps_its_damage),
          CASE(a_lost_flip_times_out_and_is_logged_once),
          CASE(instant_flips_are_paced_by_the_clock_and_stillness_flips_nothing),
          CASE(the_next_frame_is_drawn_while_a_flip_is_pending_and_follows_it_at_once),
          CASE(damage_clips_are_enough_and_small_at_every_rotation),
          CASE(a_card_with_only_rgb565_gets_that),
          CASE(a_sideways_panel_is_followed_by_name_and_its_plane_is_set_straight),
          CASE(a_bad_link_is_trained_again_with_the_modes_that_are_left),
          CASE(a_refused_mode_gives_the_next_and_an_absurd_size_is_ignored),
          CASE(a_screen_that_is_off_is_left_asleep_and_wakes_with_the_picture))

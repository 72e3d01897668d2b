/* The display against the fake card. */
#include "unit/fake_kms/rig.h"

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
    rig_command("load abab,baba,;tap bottle.0;tap bottle.2");
    rig_run_to_rest();
    assert_shows_picture(card, quarter_turns);
}

TEST(cards_are_chosen_by_what_they_can_do_and_the_rest_are_closed)
{
    fake_plug_card(0)->render_only = true;
    fake_plug_card(1)->connectors[0].connection = DRM_MODE_DISCONNECTED;
    struct fake_card *card = fake_plug_card(2);
    rig_start("");
    assert_shows_picture(card, 0);
    assert_int_equal(fake_open_descriptors(&fake_cards[0]) + fake_open_descriptors(&fake_cards[1]),
                     0);
    rig_hotplug();
    assert_int_equal(card->modesets, 1);
    assert_int_equal(log_lines("card2 (fake, atomic), XRGB8888"), 1);
}

TEST(a_card_is_waited_for_and_the_firmwares_gives_way_to_the_real_one)
{
    rig_start("");
    rig_run_for(7000, 50);
    struct fake_card *early = fake_plug_card(0);
    early->driver = "simpledrm";
    rig_hotplug();
    assert_shows_picture(early, 0);

    struct fake_card *real = fake_plug_card(1);
    real->connectors[0].modes[0][0] = 300;
    rig_hotplug();
    assert_shows_picture(real, 0);
    assert_int_equal(fake_open_descriptors(early), 0);
    assert_int_equal(log_lines("there is no graphics card"), 1);
}

TEST(a_card_that_vanishes_unannounced_is_survived)
{
    struct fake_card *card = fake_plug_card(0);
    rig_start("");
    fake_unplug_card(card);
    rig_command("tap bottle.0");
    rig_run_for(500, 50);
    assert_null(display_description(rig.display));
    card = fake_plug_card(1);
    rig_run_for(2500, 50);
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
    rig_start("");
    assert_true(card->connectors[2].driven && !card->cursor_left_on);
    assert_non_null(strstr(display_description(rig.display), "atomic"));
    card->connectors[2].connection = DRM_MODE_DISCONNECTED;
    rig_hotplug();
    assert_true(card->connectors[0].driven);
    rig_restart("connector = dsi-1\nmode = 320x240");
    assert_true(card->connectors[2].driven && card->width == 320);
    assert_shows_picture(card, 0);
}

TEST(another_master_is_waited_out_with_the_card_closed)
{
    struct fake_card *card = fake_plug_card(0);
    card->held_by_other = true;
    rig_start("");
    rig_run_for(5000, 50);
    assert_int_equal(fake_open_descriptors(card), 0);
    card->held_by_other = false;
    rig_run_for(2200, 50);
    assert_shows_picture(card, 0);
    assert_int_equal(log_lines("another program"), 1);
}

TEST(padded_rows_work_with_atomic_and_legacy_calls)
{
    struct fake_card *card = fake_plug_card(0);
    rig_start("");
    pour_and_check(card, 0);
    card->refuses_atomic_modeset = true;
    rig_restart("");
    assert_non_null(strstr(display_description(rig.display), "legacy"));
    card->legacy_only = true;
    rig_restart("");
    pour_and_check(card, 0);
}

TEST(a_busy_card_keeps_its_damage)
{
    struct fake_card *card = fake_plug_card(0);
    card->has_damage_clips = true;
    rig_start("");
    card->busy_flips = 60;
    rig_command("tap bottle.0");
    rig_run_for(1000, 50);
    assert_int_equal(card->busy_flips, 0);
    assert_shows_picture(card, 0);
    assert_int_equal(card->modesets, 1);
}

TEST(a_lost_flip_times_out_and_is_logged_once)
{
    struct fake_card *card = fake_plug_card(0);
    rig_start("");
    card->lost_flips = 1;
    rig_command("tap bottle.0");
    rig_run_for(10000, 50);
    card->lost_flips = 0;
    rig_run_for(200, 50);
    assert_true(card->modesets > 2);
    rig_run_to_rest();
    assert_shows_picture(card, 0);
    assert_int_equal(log_lines("never finished"), 1);
}

TEST(instant_flips_are_paced_by_the_clock_and_stillness_flips_nothing)
{
    struct fake_card *card = fake_plug_card(0);
    rig_start("max_fps = 25");
    int before = card->flips;
    rig_command("tap bottle.0;tap bottle.2");
    rig_run_for(1000, 1);
    assert_in_range(card->flips - before, 23, 26);
    rig_run_for(2000, 50);
    before = card->flips;
    rig_run_for(5000, 1);
    assert_int_equal(card->flips, before);
}

TEST(the_next_frame_is_drawn_while_a_flip_is_pending_and_follows_it_at_once)
{
    struct fake_card *card = fake_plug_card(0);
    rig_start("");
    int64_t frames = kiosk_frames(rig.kiosk).count;
    int flips = card->flips;
    rig_command("tap bottle.0;tap bottle.2");
    rig_run_for(200, 1000);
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
    rig_start("");
    for (int turns = 0; turns < 4; turns++) {
        rig_restart(phrase_format("rotation = %d", turns * 90).text);
        pour_and_check(card, turns);
        assert_in_range(card->clipped_pixels, 1, card->width * card->height / 3);
    }
}

TEST(a_card_with_only_rgb565_gets_that)
{
    struct fake_card *card = fake_plug_card(0);
    card->only_rgb565 = true;
    rig_start("rotation = 270");
    pour_and_check(card, 3);
}

TEST(a_sideways_panel_is_followed_by_name_and_its_plane_is_set_straight)
{
    static const char *const orientations[] = {"Normal", "Right Side Up", "Upside Down",
                                               "Left Side Up"};
    struct fake_card *card = fake_plug_card(0);
    rig_start("");
    for (int turns = 0; turns < 4; turns++) {
        card->connectors[0].orientation = orientations[turns];
        card->rotation = DRM_MODE_ROTATE_180;
        card->legacy_only = turns % 2;
        rig_restart("");
        assert_shows_picture(card, turns);
        assert_int_equal(card->rotation, DRM_MODE_ROTATE_0);
    }
    rig_restart("rotation = 0");
    assert_shows_picture(card, 0);
}

TEST(a_bad_link_is_trained_again_with_the_modes_that_are_left)
{
    struct fake_card *card = fake_plug_card(0);
    rig_start("");
    card->connectors[0].link_bad = true;
    rig_hotplug();
    assert_true(card->modesets == 2 && !card->connectors[0].link_bad);
    card->connectors[0].link_bad = true;
    card->connectors[0].modes[0][0] = 220;
    rig_hotplug();
    assert_int_equal(card->width, 220);
    assert_shows_picture(card, 0);
}

TEST(a_refused_mode_gives_the_next_and_an_absurd_size_is_ignored)
{
    struct fake_card *card = fake_plug_card(0);
    rig_start("");
    assert_near(kiosk_size(rig.kiosk).diagonal, 3.2, 0.05);
    static const int absurd[][2] = {{0, 0}, {16, 9}, {1600, 900}};
    card->refused_width = 330;
    for (int i = 0; i < COUNT(absurd); i++) {
        card->connectors[0].width_mm = absurd[i][0];
        card->connectors[0].height_mm = absurd[i][1];
        rig_restart("");
        assert_int_equal(card->width, 160);
        assert_near(kiosk_size(rig.kiosk).diagonal, 0, 0);
    }
}

TEST(a_screen_that_is_off_is_left_asleep_and_wakes_with_the_picture)
{
    struct fake_card *card = fake_plug_card(0);
    rig_start("");
    display_set_power(rig.display, false, rig.now);
    rig_command("tap bottle.0");
    rig_hotplug();
    assert_true(!card->active && card->modesets == 1);
    display_set_power(rig.display, true, rig.now);
    rig_run_to_rest();
    assert_shows_picture(card, 0);
}

/* Closing a card brings back the text console. */
TEST(the_card_stays_open_while_its_screen_sleeps_or_is_away)
{
    struct fake_card *card = fake_plug_card(0);
    rig_start("");
    display_set_power(rig.display, false, rig.now);
    card->connectors[0].connection = DRM_MODE_DISCONNECTED;
    rig_hotplug();
    display_set_power(rig.display, true, rig.now);
    assert_true(card->active);
    rig_run_for(5000, 50);
    assert_null(display_description(rig.display));
    card->connectors[0].connection = DRM_MODE_CONNECTED;
    rig_hotplug();
    pour_and_check(card, 0);
    assert_int_equal(card->openings, 1);
}

TEST(a_screen_is_known_by_its_port)
{
    struct fake_card *card = fake_plug_card(1);
    rig_start("");
    assert_string_equal(rig.port.name, "card1-HDMI-A-1");
    assert_true(rig.port.external);
    card->connectors[0].type = DRM_MODE_CONNECTOR_eDP;
    rig_restart("");
    assert_string_equal(rig.port.name, "card1-eDP-1");
    assert_false(rig.port.external);
}

TEST(a_monitor_beats_a_panel_that_has_no_edid_or_is_under_a_shut_lid)
{
    enum {
        EDP = DRM_MODE_CONNECTOR_eDP,
        LVDS = DRM_MODE_CONNECTOR_LVDS,
        DSI = DRM_MODE_CONNECTOR_DSI
    };
    enum {
        HDMI = DRM_MODE_CONNECTOR_HDMIA,
        VGA = DRM_MODE_CONNECTOR_VGA,
        TV = DRM_MODE_CONNECTOR_SVIDEO
    };
    static const uint8_t edid[FAKE_EDID_SIZE];
    static const struct {
        uint32_t panel, other;
        const uint8_t *panel_edid, *other_edid;
        bool wins_open, wins_shut;
    } cases[] = {
        {EDP, HDMI, edid, edid, true, false},  {LVDS, VGA, edid, NULL, true, false},
        {EDP, HDMI, NULL, edid, false, false}, {LVDS, VGA, NULL, edid, false, false},
        {LVDS, VGA, NULL, NULL, true, false},  {DSI, HDMI, NULL, edid, true, false},
        {LVDS, TV, edid, NULL, true, true},    {EDP, 0, NULL, NULL, true, true},
    };
    struct fake_card *card = fake_plug_card(0);
    rig_start("");
    for (int i = 0; i < COUNT(cases); i++) {
        /* Firmware gives even a phantom a size, and a projector has none. */
        card->connectors[0] = (struct fake_connector){
            cases[i].panel, DRM_MODE_CONNECTED, {{160, 120}}, 40, 30, .edid = cases[i].panel_edid};
        card->connectors[1] = (struct fake_connector){
            cases[i].other, DRM_MODE_CONNECTED, {{180, 120}}, .edid = cases[i].other_edid};
        display_restart(rig.display);
        for (int step = 0; step < 3; step++) {
            bool shut = step == 1;
            display_set_lid(rig.display, shut);
            rig_run_for(100, 50);
            expect(card->width == ((shut ? cases[i].wins_shut : cases[i].wins_open) ? 160 : 180),
                   "case %d, step %d has the wrong screen", i, step);
        }
    }
}

TEST(the_firmwares_margins_are_taken_away)
{
    struct fake_card *card = fake_plug_card(0);
    uint64_t *margins = card->connectors[0].margins;
    rig_start("");
    for (int legacy = 0; legacy < 2; legacy++) {
        margins[0] = margins[1] = margins[2] = margins[3] = 48;
        card->legacy_only = legacy;
        display_restart(rig.display);
        rig_run_for(100, 50);
        assert_int_equal(margins[0] | margins[1] | margins[2] | margins[3], 0);
    }
}

/* Its own mode is VESA's 1366 x 768: 85.5 MHz, 1366 1436 1579 1792, 768 771 774 798, +h +v. */
static const uint8_t edid_of_1366[FAKE_EDID_SIZE] = {
    [54] = 0x66, 0x21, 0x56, 0xaa, 0x51, 0x00, 0x1e, 0x30, 0x46, 0x8f, 0x33, 0x00, [71] = 0x1e};
/* 49 MHz, 1024 1029 1042 1311, 600 602 605 622, -h +v. */
static const uint8_t edid_of_1024[FAKE_EDID_SIZE] = {
    [54] = 0x24, 0x13, 0x00, 0x1f, 0x41, 0x58, 0x16, 0x20, 0x05, 0x0d, 0x23, 0x00, [71] = 0x1c};
/* 32 MHz, 1024 1069 1197 1152, 600 602 605 622: its sync pulse outlasts the line. */
static const uint8_t faulty_edid[FAKE_EDID_SIZE] = {
    [54] = 0x80, 0x0c, 0x00, 0x80, 0x40, 0x58, 0x16, 0x20, 0x2d, 0x80, 0x23, 0x00, [71] = 0x1c};

static struct fake_card *plug_pi_4(const uint8_t *edid)
{
    struct fake_card *card = fake_plug_card(0);
    card->driver = "vc4";
    card->refuses_odd_timings = true;
    card->connectors[0] = (struct fake_connector){DRM_MODE_CONNECTOR_HDMIA,
                                                  DRM_MODE_CONNECTED,
                                                  {{160, 90}},
                                                  .edid = edid,
                                                  .own_mode_left_out = true};
    return card;
}

static void assert_timing(const struct fake_card *card, const char *wanted)
{
    display_restart(rig.display);
    rig_run_for(1, 50);
    const drmModeModeInfo *mode = &card->mode;
    struct phrase timing = phrase_format(
        "%u, %u %u %u %u, %u %u %u %u, %ch %cv, %u Hz", mode->clock, mode->hdisplay,
        mode->hsync_start, mode->hsync_end, mode->htotal, mode->vdisplay, mode->vsync_start,
        mode->vsync_end, mode->vtotal, mode->flags & DRM_MODE_FLAG_PHSYNC ? '+' : '-',
        mode->flags & DRM_MODE_FLAG_PVSYNC ? '+' : '-', mode->vrefresh);
    assert_string_equal(timing.text, wanted);
}

TEST(a_pi_4_gets_the_even_timing_that_is_nearest_to_the_screens_own)
{
    struct fake_card *card = plug_pi_4(NULL);
    struct fake_connector *connector = &card->connectors[0];
    rig_start("");
    connector->edid = edid_of_1366;
    assert_timing(card, "85500, 1366 1436 1580 1792, 768 771 774 798, +h +v, 60 Hz");
    connector->modes[0][0] = 0;
    connector->edid = faulty_edid;
    assert_timing(card, "32000, 1024 1068 1152 1152, 600 602 605 622, -h +v, 45 Hz");
    connector->edid = edid_of_1024;
    assert_timing(card, "49037, 1024 1028 1042 1312, 600 602 605 622, -h +v, 60 Hz");

    /* One of that size that the card lists is taken as it is, before a larger one. */
    memcpy(connector->modes, (int[2][2]){{1280, 750}, {1024, 600}}, sizeof(int[2][2]));
    assert_timing(card, "1, 1024 0 0 2000, 600 0 0 999, -h -v, 60 Hz");
    /* Another card has left it out for another reason. */
    card->driver = "i915";
    assert_timing(card, "1, 1280 0 0 2000, 750 0 0 999, -h -v, 60 Hz");
}

TEST(on_a_pi_4_a_screen_of_1366_can_be_given_1360)
{
    struct fake_card *card = plug_pi_4(NULL);
    rig_start("mode = 1360x768");
    assert_int_equal(card->width, 160);
    card->connectors[0].edid = edid_of_1366;
    assert_timing(card, "85500, 1360 1424 1536 1792, 768 771 777 795, +h +v, 60 Hz");
    assert_int_equal(log_lines("does not take the mode"), 1);
}

RUN_TESTS(CASE(a_monitor_beats_a_panel_that_has_no_edid_or_is_under_a_shut_lid),
          CASE(the_firmwares_margins_are_taken_away),
          CASE(a_pi_4_gets_the_even_timing_that_is_nearest_to_the_screens_own),
          CASE(on_a_pi_4_a_screen_of_1366_can_be_given_1360),
          CASE(cards_are_chosen_by_what_they_can_do_and_the_rest_are_closed),
          CASE(a_card_is_waited_for_and_the_firmwares_gives_way_to_the_real_one),
          CASE(a_card_that_vanishes_unannounced_is_survived),
          CASE(a_built_in_panel_beats_a_phantom_and_a_headset_is_skipped),
          CASE(another_master_is_waited_out_with_the_card_closed),
          CASE(padded_rows_work_with_atomic_and_legacy_calls), CASE(a_busy_card_keeps_its_damage),
          CASE(a_lost_flip_times_out_and_is_logged_once),
          CASE(instant_flips_are_paced_by_the_clock_and_stillness_flips_nothing),
          CASE(the_next_frame_is_drawn_while_a_flip_is_pending_and_follows_it_at_once),
          CASE(damage_clips_are_enough_and_small_at_every_rotation),
          CASE(the_card_stays_open_while_its_screen_sleeps_or_is_away),
          CASE(a_screen_is_known_by_its_port), CASE(a_card_with_only_rgb565_gets_that),
          CASE(a_sideways_panel_is_followed_by_name_and_its_plane_is_set_straight),
          CASE(a_bad_link_is_trained_again_with_the_modes_that_are_left),
          CASE(a_refused_mode_gives_the_next_and_an_absurd_size_is_ignored),
          CASE(a_screen_that_is_off_is_left_asleep_and_wakes_with_the_picture))

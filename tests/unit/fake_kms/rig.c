#include "unit/fake_kms/rig.h"

#include "platform/fbdev/fbdev.h"
#include "platform/kms/kms.h"

struct rig rig;

static void on_watch(void *context, int fd)
{
    (void)context;
    if (rig.watched >= 0)
        fake_card_of(rig.watched);
    rig.watched = fd;
}

static void on_attached(void *context, const struct screen_info *screen)
{
    (void)context;
    rig.port = screen->port;
    kiosk_resize(rig.kiosk, screen->size);
    kiosk_draw(rig.kiosk);
}

static bool drivers_are_loading(void *context)
{
    (void)context;
    return rig.drivers_are_loading;
}

int rig_set_up(void **state)
{
    (void)state;
    memset(&rig, 0, sizeof(rig));
    rig.folder = fake_reset();
    rig.watched = -1;
    capture_log();
    return 0;
}

int rig_tear_down(void **state)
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

void rig_command(const char *text)
{
    run_commands(&(struct virtual_clock){rig.kiosk}, text);
}

void rig_run_for(int milliseconds, int period)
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

void rig_run_to_rest(void)
{
    for (int steps = 0; kiosk_frame_due(rig.kiosk) < rig.now / 1000 + 500; steps++) {
        assert_true(steps < 200);
        rig_run_for(50, 50);
    }
    rig_run_for(100, 50);
}

void rig_start(const char *display_ini)
{
    rig.kiosk =
        start_kiosk(phrase_format("[kiosk]\nidle_timeout = off\n[display]\n%s", display_ini).text,
                    64, 64, NULL);
    rig.display =
        display_create(kms_create(rig.folder), fbdev_create(rig.folder),
                       settings_values(kiosk_settings(rig.kiosk), &display_section),
                       (struct display_hooks){NULL, on_watch, on_attached, drivers_are_loading});
    rig_command("open sort;load abab,baba,");
    rig_run_for(800, 50);
    if (display_description(rig.display))
        rig_run_to_rest();
}

void rig_restart(const char *display_ini)
{
    display_destroy(rig.display);
    kiosk_destroy(rig.kiosk);
    rig_start(display_ini);
}

void rig_hotplug(void)
{
    display_recheck(rig.display);
    rig_run_for(200, 50);
}

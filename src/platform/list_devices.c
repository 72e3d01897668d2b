#include "platform/list_devices.h"

#include "base/phrase.h"
#include "base/utf8.h"
#include "platform/fbdev/device.h"
#include "platform/input/gamepads.h"
#include "platform/kms/card.h"
#include "platform/kms/kms.h"
#include "platform/sound/outputs.h"

#include <errno.h>
#include <glib.h>
#include <libudev.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

static void list_connector(const struct connector *connector)
{
    printf("    connector = %s", connector->name);
    if (connector->unusable)
        printf("  ; not used unless it is named: %s", connector->unusable);
    else if (connector->quarter_turns)
        printf("  ; mounted at %d degrees", connector->quarter_turns * 90);
    putchar('\n');
    for (int i = 0; i < connector->mode_count; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        bool repeat = i > 0 && mode->hdisplay == mode[-1].hdisplay &&
                      mode->vdisplay == mode[-1].vdisplay && mode->vrefresh == mode[-1].vrefresh;
        if (!repeat)
            printf("      mode = %ux%u@%u%s\n", mode->hdisplay, mode->vdisplay, mode->vrefresh,
                   mode->type & DRM_MODE_TYPE_PREFERRED ? "  ; the screen's own" : "");
    }
}

static void list_cards(void)
{
    puts("[display]");
    struct dirent **names;
    int count = card_list(CARD_FOLDER, &names);
    for (int i = 0; i < count; i++) {
        struct card card;
        struct buffer why_not = {0};
        if (card_open(&card, phrase_format(CARD_FOLDER "/%s", names[i]->d_name).text, &why_not))
            printf("  device = %s  ; or %s; %s%s\n", card.driver, card.path,
                   card.atomic ? "atomic" : "legacy",
                   drmIsMaster(card.fd) ? "" : "; in use by the kiosk or another program");
        else
            printf("  ; %s\n", why_not.data);
        struct connector connector;
        for (int at = 0; card.resources && at < card.resources->count_connectors; at++)
            if (card_connector(&card, at, &connector))
                list_connector(&connector);
        card_close(&card);
        buffer_free(&why_not);
    }
    card_list_free(names, count);
    if (count == 0)
        puts("  ; there is no graphics card in " CARD_FOLDER);
}

static void list_framebuffers(void)
{
    for (int number = 0; number < FB_MAX; number++) {
        struct fb_device device;
        struct buffer why_not = {0};
        if (!fb_device_exists("", number))
            continue;
        if (fb_device_open(&device, "", number, &why_not))
            printf("  device = %s  ; %s, fbdev, %u bits; used while no graphics card can be\n"
                   "      mode = %ux%u\n",
                   device.path.text, device.driver, device.variable.bits_per_pixel,
                   device.variable.xres, device.variable.yres);
        else
            printf("  ; %s\n", why_not.data);
        fb_device_close(&device);
        buffer_free(&why_not);
    }
}

static void list_input(void *context, struct udev_device *device)
{
    (void)context;
    static const char *const kinds[][2] = {
        {"ID_INPUT_TOUCHSCREEN", "touchscreen"}, {"ID_INPUT_TABLET", "pen"},
        {"ID_INPUT_TOUCHPAD", "touchpad"},       {"ID_INPUT_MOUSE", "pointer"},
        {"ID_INPUT_KEYBOARD", "keyboard"},       {"ID_INPUT_KEY", "buttons"}};
    const char *node = udev_device_get_devnode(device);
    const char *name = udev_device_get_sysattr_value(udev_device_get_parent(device), "name");
    const char *matrix = udev_device_get_property_value(device, "LIBINPUT_CALIBRATION_MATRIX");
    int kind = 0;
    while (kind < COUNT(kinds) && !udev_device_get_property_value(device, kinds[kind][0]))
        kind++;
    const char *const uses[] = {[GADGET_NONE] =
                                    kind < COUNT(kinds) ? kinds[kind][1] : "of no use to the kiosk",
                                [GADGET_GAMEPAD] = "gamepad",
                                [GADGET_JACK] = "headphone jack"};
    printf("  ; %s \"%s\": %s", node, name && g_utf8_validate(name, -1, NULL) ? name : "?",
           uses[gadget_kind_of(device)]);
    if (matrix)
        printf(", with the matrix %s from udev", matrix);
    if (access(node, R_OK | W_OK) != 0)
        printf("; it cannot be opened (%s): add the user to the group \"input\"", strerror(errno));
    putchar('\n');
}

static void list_inputs(void)
{
    puts("\n[input]");
    struct udev *udev = udev_new();
    if (visit_event_nodes(udev, list_input, NULL) == 0)
        puts("  ; there is no input device");
    udev_unref(udev);
}

static void list_sound(void)
{
    puts("\n[sound]");
    struct sound_output outputs[MOST_SOUND_OUTPUTS];
    sound_library_quiet();
    int count = sound_outputs_list(outputs);
    for (int i = 0; i < count; i++)
        printf("  device = %s  ; %s%s\n", outputs[i].name, outputs[i].label,
               outputs[i].has_speakers ? "" : "; no screen with speakers is on it");
    if (count == 0)
        puts("  ; there is no sound card, or no permission for it (the group \"audio\")");
}

void list_devices(void)
{
    list_cards();
    list_framebuffers();
    list_inputs();
    list_sound();
}

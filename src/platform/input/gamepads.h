/* Gamepads and headphone jacks, through libevdev, as the kiosk's events. libinput passes over both.
 */
#pragma once

#include "platform/input/input.h"

#include <systemd/sd-event.h>

struct gamepads;
struct udev_device;

enum gadget_kind { GADGET_NONE, GADGET_GAMEPAD, GADGET_JACK };

/* Opens those that are there. */
struct gamepads *gamepads_create(sd_event *loop, struct udev *udev, struct input_hooks hooks);
void gamepads_destroy(struct gamepads *gamepads);
/* An input device has come or gone. */
void gamepads_look_again(struct gamepads *gamepads);
/* While another console has the screen, their events are dropped. */
void gamepads_suspend(struct gamepads *gamepads, bool suspended);
struct phrase gamepads_names(const struct gamepads *gamepads, enum gadget_kind kind);

typedef void node_visitor(void *context, struct udev_device *device);
/* Every /dev/input/event node, of whatever kind. Returns how many there are. */
int visit_event_nodes(struct udev *udev, node_visitor *visit, void *context);
/* Of an event node. */
enum gadget_kind gadget_kind_of(struct udev_device *device);

/* Plays the kiosk's sound on a thread of its own, so that no device can hold up a frame. It holds
 * the device only while there may be something to hear: in a visit, unmuted. */
#pragma once

#include "kiosk/kiosk.h"
#include "platform/sound/sink.h"

struct speaker;

struct speaker *speaker_create(const struct sound_sink *sink);
void speaker_destroy(struct speaker *speaker);
/* After a change of settings or of sound cards. */
void speaker_configure(struct speaker *speaker, const struct settings *settings);
void speaker_follow(struct speaker *speaker, struct kiosk *kiosk);
/* Empty if there is no device. */
struct phrase speaker_description(struct speaker *speaker);

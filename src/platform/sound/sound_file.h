/* Writes what a script's kiosk would have played to a WAV file, on the virtual clock. */
#pragma once

#include "kiosk/kiosk.h"

struct sound_file;

/* These two log what goes wrong, and then return NULL or false. */
struct sound_file *sound_file_create(const char *path);
bool sound_file_close(struct sound_file *file);
/* Takes the kiosk's sounds, and plays them from its present time to `until`. */
void sound_file_play(struct sound_file *file, struct kiosk *kiosk, msec until);

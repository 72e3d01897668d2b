/* What both decoders do as processes: limit themselves, and reply on standard output. */
#pragma once

#include "base/message.h"
#include "content/decoder_protocol.h"

void limit_self(void);
/* Exits if the kiosk has gone. */
void send_bytes(const void *bytes, size_t size);
_Noreturn void give_up(struct message cause);

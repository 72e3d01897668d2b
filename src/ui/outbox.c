#include "ui/outbox.h"

#include <assert.h>

void outbox_post(struct outbox *outbox, struct out_event event)
{
    assert(outbox->count < MOST_OUT_EVENTS);
    outbox->items[outbox->count++] = event;
}

bool outbox_offer(struct outbox *outbox, out_handler *handler, void *owner)
{
    int kept = 0;
    for (int i = 0; i < outbox->count; i++)
        if (!handler(owner, &outbox->items[i]))
            outbox->items[kept++] = outbox->items[i];
    bool took_any = kept < outbox->count;
    outbox->count = kept;
    return took_any;
}

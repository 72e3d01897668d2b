#include "kiosk/receipt.h"

#include <glib.h>

struct receipt *receipt_create(void)
{
    return g_rc_box_new0(struct receipt);
}

struct receipt *receipt_hold(struct receipt *receipt)
{
    return g_rc_box_acquire(receipt);
}

static void clear(void *receipt)
{
    faults_free(&((struct receipt *)receipt)->faults);
}

void receipt_release(struct receipt *receipt)
{
    if (receipt)
        g_rc_box_release_full(receipt, clear);
}

#include "records/vouchers.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

static bool has_code(const struct vouchers *vouchers, int code)
{
    for (int i = 0; i < vouchers->count; i++)
        if (vouchers->items[i].code == code)
            return true;
    return false;
}

int vouchers_new_code(const struct vouchers *vouchers, struct random random)
{
    int code;
    do {
        code = FIRST_CODE + random_below(&random, LAST_CODE - FIRST_CODE + 1);
    } while (has_code(vouchers, code));
    return code;
}

/* The code alone is not enough: a kiosk that takes over another's records may have given it too. */
static bool is_same(const struct voucher *a, const struct voucher *b)
{
    return a->code == b->code && a->number == b->number && a->given.date == b->given.date &&
           a->given.minute == b->given.minute;
}

void vouchers_put(struct vouchers *vouchers, const struct voucher *voucher)
{
    struct voucher *items = vouchers->items;
    for (struct voucher *kept = items; kept < items + vouchers->count; kept++) {
        if (is_same(kept, voucher)) {
            *kept = kept->is_redeemed ? *kept : *voucher;
            return;
        }
    }
    if (vouchers->count == VOUCHERS_KEPT)
        memmove(items, items + 1, sizeof(*items) * (size_t)--vouchers->count);
    items[vouchers->count++] = *voucher;
}

void vouchers_merge(struct vouchers *vouchers, const struct vouchers *older)
{
    struct vouchers *merged = NEW(struct vouchers);
    *merged = *older;
    for (int i = 0; i < vouchers->count; i++)
        vouchers_put(merged, &vouchers->items[i]);
    *vouchers = *merged;
    free(merged);
}

struct stamp stamp_now(const struct calendar *calendar, msec now)
{
    struct local_time time = calendar_read(calendar, now);
    return calendar_doubt(calendar, now) ? (struct stamp){0}
                                         : (struct stamp){time.date, time.minute};
}

struct phrase code_text(int code)
{
    /* A no-break space keeps the groups in order in text that runs from right to left. */
    return phrase_format("%03d\u00a0%03d", code / 1000, code % 1000);
}

struct phrase stamp_text(struct stamp stamp)
{
    return stamp.date ? local_time_text((struct local_time){stamp.date, .minute = stamp.minute})
                      : (struct phrase){""};
}

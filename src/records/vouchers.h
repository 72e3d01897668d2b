/* The vouchers that were given, so that staff can look one up and redeem it once. */
#pragma once

#include "base/random.h"
#include "options/calendar.h"

/* A code has six digits. The first is not 0, which a spreadsheet would drop. */
enum { FIRST_CODE = 100000, LAST_CODE = 999999, CODE_DIGITS = 6, VOUCHERS_KEPT = 2000 };

/* A time on the wall clock. Its date is 0 if the clock could not be trusted. */
struct stamp {
    int date;   /* 20270104 */
    int minute; /* of the day */
};

/* {0} is no voucher. */
struct voucher {
    int code;
    int number; /* of the day, from 1 */
    int game;   /* an index into all_games */
    struct stamp given;
    bool is_redeemed;
    struct stamp redeemed;
};

/* Starts as {0}. */
struct vouchers {
    int count;
    struct voucher items[VOUCHERS_KEPT]; /* the latest last */
};

/* One that none of them has. */
int vouchers_new_code(const struct vouchers *vouchers, struct random random);
/* Adds it, and the oldest makes room. One that is there already can only become redeemed. */
void vouchers_put(struct vouchers *vouchers, const struct voucher *voucher);
/* Puts `older` before its own. */
void vouchers_merge(struct vouchers *vouchers, const struct vouchers *older);

struct stamp stamp_now(const struct calendar *calendar, msec now);
/* In two groups of three digits. */
struct phrase code_text(int code);
/* Empty if it has no date. */
struct phrase stamp_text(struct stamp stamp);

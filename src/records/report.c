#include "records/report.h"

#include "config/setting.h"
#include "config/sheet_writer.h"
#include "options/calendar.h"

#include <inttypes.h>

static void print_day(const struct day *day, const char *kiosk, struct sheet_writer *sheet)
{
    const struct usage *usage = &day->usage;
    struct share done = {0};
    /* The last row has what was counted before the games had their shares. */
    for (int game = 0; game <= game_count; game++) {
        bool is_rest = game == game_count;
        struct share share = is_rest ? (struct share){max_int64(usage->visits - done.visits, 0),
                                                      max_int64(usage->seconds - done.seconds, 0),
                                                      max_int64(usage->rewards - done.rewards, 0)}
                                     : usage->shares[game];
        int64_t games = is_rest ? 0 : usage->games[game];
        int64_t wins = is_rest ? 0 : usage->wins[game];
        /* Rounded so that a day's rows add up to its minutes. */
        int64_t minutes = (done.seconds + share.seconds + 30) / 60 - (done.seconds + 30) / 60;
        done = (struct share){done.visits + share.visits, done.seconds + share.seconds,
                              done.rewards + share.rewards};
        if (share.visits + minutes + games + wins + share.rewards == 0)
            continue;
        sheet_add_text(sheet, kiosk);
        sheet_add_plain(sheet, "%s%s", date_text(day->date).text,
                        day->doubtful ? " (clock not set)" : "");
        sheet_add_plain(sheet, "%s", is_rest ? "unknown" : game_names[game]);
        const int64_t counts[] = {share.visits, minutes, games, wins, share.rewards};
        for (int i = 0; i < COUNT(counts); i++)
            sheet_add_plain(sheet, "%" PRId64, counts[i]);
        sheet_end_row(sheet);
    }
}

void report_print(const struct saved *saved, const char *kiosk, struct buffer *out)
{
    struct sheet_writer sheet = {.out = out};
    sheet_begin(&sheet);
    sheet_add_header(
        &sheet, WORDS("kiosk", "date", "game", "visits", "minutes", "games", "wins", "rewards"));
    for (int i = 0; i < saved->day_count; i++)
        print_day(&saved->days[i], kiosk, &sheet);
}

static void add_stamp(struct sheet_writer *sheet, struct stamp stamp)
{
    sheet_add_plain(sheet, "%s", stamp.date ? stamp_text(stamp).text : "(clock not set)");
}

void report_print_rewards(const struct saved *saved, const char *kiosk, struct buffer *out)
{
    struct sheet_writer sheet = {.out = out};
    sheet_begin(&sheet);
    sheet_add_header(&sheet, WORDS("kiosk", "code", "number", "game", "given", "redeemed"));
    for (int i = 0; i < saved->vouchers.count; i++) {
        const struct voucher *voucher = &saved->vouchers.items[i];
        sheet_add_text(&sheet, kiosk);
        sheet_add_plain(&sheet, "%d", voucher->code);
        sheet_add_plain(&sheet, "%d", voucher->number);
        sheet_add_plain(&sheet, "%s", game_names[voucher->game]);
        add_stamp(&sheet, voucher->given);
        if (voucher->is_redeemed)
            add_stamp(&sheet, voucher->redeemed);
        else
            sheet_add_plain(&sheet, "%s", "");
        sheet_end_row(&sheet);
    }
}

#include "records/report.h"

#include "base/utf8.h"
#include "config/spelling.h"
#include "options/calendar.h"

#include <inttypes.h>
#include <string.h>

/* A spreadsheet takes a cell for a formula by its first sign, quoted or not, and one that divides
 * cells at semicolons may begin a cell after each. */
void report_add_text(const char *text, struct buffer *out)
{
    buffer_add(out, "\"");
    for (const char *at = text; *at; at++) {
        const char *next = skip_spaces(at);
        uint32_t first = *next ? plain_character(utf8_next(&next)) : 0;
        if ((at == text || strchr(";,\t", at[-1])) && first > 0 && first < 128 &&
            strchr("=+-@", (int)first))
            buffer_add(out, "'");
        buffer_printf(out, "%c%s", *at == '\t' ? ' ' : *at, *at == '"' ? "\"" : "");
    }
    buffer_add(out, "\"");
}

static void print_day(const struct day *day, const char *kiosk, struct buffer *out)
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
        report_add_text(kiosk, out);
        buffer_printf(out,
                      ",%s%s,%s,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 "\r\n",
                      date_text(day->date).text, day->doubtful ? " (clock not set)" : "",
                      is_rest ? "unknown" : game_names[game], share.visits, minutes, games, wins,
                      share.rewards);
    }
}

void report_print(const struct saved *saved, const char *kiosk, struct buffer *out)
{
    /* Without the byte order mark, Excel does not take it for UTF-8. */
    buffer_add(out, "\xef\xbb\xbf"
                    "kiosk,date,game,visits,minutes,games,wins,rewards\r\n");
    for (int i = 0; i < saved->day_count; i++)
        print_day(&saved->days[i], kiosk, out);
}

#include "control/commands.h"

#include "base/json.h"
#include "base/utf8.h"
#include "config/spelling.h"
#include "control/command_table.h"
#include "control/state_json.h"
#include "kiosk/activity.h"

#include <string.h>
#include <strings.h>

/* `wait` draws every frame, so a day of it is already minutes of work. */
#define LONGEST_WAIT DAY
#define LONGEST_SKIP (400 * DAY)

enum { LAST_MIXED_STAGE = 9999 };

static bool can_play(const struct call *call)
{
    const struct screens *screens = kiosk_screens(call->kiosk);
    return screens_name(screens, screens->table.chosen) != SCREEN_CLOSED ||
           refuse(call->error, "the kiosk is closed until %s",
                  kiosk_next_opening(call->kiosk).text);
}

static bool choose_seat(const struct call *call)
{
    int count = kiosk_screens(call->kiosk)->table.seating.count;
    double seat;
    if (!call_number(call, 0, 0, count - 1, true, &seat))
        return refuse(call->error, "; the screen has %d seat%s", count, count > 1 ? "s" : "");
    kiosk_choose_seat(call->kiosk, (int)seat);
    return true;
}

static bool open_game(const struct call *call)
{
    if (!can_play(call))
        return false;
    const struct choice_list *games = &kiosk_options(call->kiosk)->games;
    for (int i = 0; i < games->count; i++) {
        if (strcasecmp(game_names[games->items[i]], call->words[0]) == 0) {
            kiosk_open_game(call->kiosk, games->items[i]);
            return true;
        }
    }
    refuse(call->error, "this kiosk has no game \"%.40s\"; it has ", call->words[0]);
    for (int i = 0; i < games->count; i++)
        buffer_printf(call->error, "%s%s", i ? ", " : "", game_names[games->items[i]]);
    return false;
}

static bool load(const struct call *call)
{
    return can_play(call) && kiosk_load_board(call->kiosk, call->words[0], call->error);
}

static bool deal_stage(const struct call *call)
{
    int last = options_have_twists(kiosk_options(call->kiosk)) ? LAST_MIXED_STAGE : RUNGS;
    double stage;
    if (!call_is_in_script(call) || !can_play(call) || !call_number(call, 0, 1, last, true, &stage))
        return false;
    kiosk_deal_stage(call->kiosk, (int)stage - 1);
    return true;
}

static bool wait_for(const struct call *call)
{
    double duration;
    if (!call_is_in_script(call) || !call_number(call, 0, 0, LONGEST_WAIT, true, &duration))
        return false;
    virtual_clock_wait(call->context->clock, (msec)duration);
    return true;
}

static bool skip(const struct call *call)
{
    double duration;
    if (!call_is_in_script(call) || !call_number(call, 0, 0, LONGEST_SKIP, true, &duration))
        return false;
    virtual_clock_skip(call->context->clock, (msec)duration);
    return true;
}

static bool settle(const struct call *call)
{
    if (!call_is_in_script(call))
        return false;
    virtual_clock_settle(call->context->clock);
    return true;
}

static bool state(const struct call *call)
{
    describe_state(call->kiosk, call->json);
    return true;
}

static bool screenshot(const struct call *call)
{
    return call->context->screenshot(call->context->owner, call->rest, call->error);
}

static bool set_clock(const struct call *call)
{
    msec wall_time;
    if (!call_is_in_script(call))
        return false;
    if (!local_time_parse(call->rest, kiosk_options(call->kiosk)->time_zone.text, &wall_time))
        return refuse(call->error, "\"%.40s\" is not a local time like 2027-01-04T09:00",
                      call->rest);
    kiosk_set_clock(call->kiosk, (struct wall_clock){.offset = wall_time - kiosk_now(call->kiosk)});
    return true;
}

static bool stats(const struct call *call)
{
    describe_stats(call->kiosk, call->json);
    return true;
}

static bool calibrate(const struct call *call)
{
    kiosk_calibrate(call->kiosk);
    return true;
}

static bool metrics(const struct call *call)
{
    if (!call->context->metrics)
        return refuse(call->error, "only a running daemon has metrics");
    return call->context->metrics(call->context->owner, call->error);
}

static const struct command_row general_commands[] = {
    {"seat", "seat N", 1, 1, choose_seat},
    {"open", "open GAME", 1, 1, open_game},
    {"load", "load BOARD", 1, 1, load},
    {"stage", "stage N", 1, 1, deal_stage},
    {"wait", "wait MS", 1, 1, wait_for},
    {"skip", "skip MS", 1, 1, skip},
    {"settle", "settle", 0, 0, settle},
    {"clock", "clock 2027-01-04T09:00", 1, 2, set_clock},
    {"state", "state", 0, 0, state},
    {"stats", "stats", 0, 0, stats},
    {"calibrate", "calibrate", 0, 0, calibrate},
    {"metrics", "metrics", 0, 0, metrics},
    {"screenshot", "screenshot FILE.png", 1, -1, screenshot},
    {0},
};

static const struct command_row *find_command(const char *name, struct buffer *error)
{
    static const struct command_row *const tables[] = {general_commands, input_commands,
                                                       setting_commands, transfer_commands};
    struct nearest_name nearest = {.typed = name};
    for (int i = 0; i < COUNT(tables); i++) {
        for (const struct command_row *row = tables[i]; row->name; row++) {
            if (strcasecmp(row->name, name) == 0)
                return row;
            nearest_name_offer(&nearest, row->name);
        }
    }
    refuse(error, "unknown command \"%.*s\"", utf8_prefix_length(name, 40), name);
    if (nearest.best)
        refuse(error, "; did you mean \"%s\"?", nearest.best);
    return NULL;
}

static bool dispatch(struct call *call, const char *line)
{
    char words[LONGEST_COMMAND + 1];
    memcpy(words, line, strlen(line) + 1);
    char *position;
    const char *name = strtok_r(words, " \t", &position);
    const struct command_row *row = find_command(name, call->error);
    if (!row)
        return false;
    call->rest = skip_spaces(line + strlen(name));
    for (const char *word; (word = strtok_r(NULL, " \t", &position)); call->word_count++)
        if (call->word_count < COUNT(call->words))
            call->words[call->word_count] = word;
    if (call->word_count < row->fewest_words ||
        (row->most_words >= 0 && call->word_count > row->most_words))
        return refuse(call->error, "usage: %s", row->usage);
    return row->run(call);
}

static bool end_reply(const struct call *call, bool done)
{
    if (!done) {
        buffer_truncate(call->json, 1);
        json_string(call->json, "error", buffer_text(call->error));
    } else if (call->json->length == 1) {
        json_bool(call->json, "ok", true);
    }
    json_close(call->json, '}');
    buffer_free(call->error);
    return done;
}

void command_reply_to_change(struct kiosk *kiosk, const struct receipt *receipt,
                             struct buffer *reply)
{
    struct call call = {.kiosk = kiosk, .json = reply, .error = &(struct buffer){0}};
    json_open(reply, NULL, '{');
    end_reply(&call, call_report_change(&call, receipt, kiosk_devices(kiosk)->saving_fails));
}

bool command_run(const struct command_context *context, const char *line, size_t length,
                 struct buffer *reply)
{
    char copy[LONGEST_COMMAND + 1];
    size_t kept = length < LONGEST_COMMAND ? length : LONGEST_COMMAND;
    memcpy(copy, line, kept);
    copy[kept] = '\0';
    bool has_zero = strlen(copy) < kept;
    if (kept > 0 && copy[kept - 1] == '\r')
        copy[kept - 1] = '\0';
    const char *text = trim_spaces(copy);
    buffer_truncate(reply, 0);
    if (*text == '#' || (!*text && !has_zero && length == kept))
        return true;

    struct buffer error = {0};
    struct call call = {context, context->kiosk, .json = reply, .error = &error};
    json_open(reply, NULL, '{');
    if (length > kept)
        refuse(&error, "the line is too long; at most %d bytes are accepted", LONGEST_COMMAND);
    else if (has_zero)
        refuse(&error, "the line holds zero bytes; commands are text in UTF-8, not UTF-16");
    return end_reply(&call, error.length == 0 && dispatch(&call, text));
}

/* puzzle-kiosk-sync: one round with a fleet's shared folder. */
#include "base/english.h"
#include "base/log.h"
#include "options/options.h"
#include "platform/fleet/network.h"
#include "platform/fleet/update_files.h"
#include "platform/socket/protocol.h"
#include "platform/sync/asking.h"
#include "platform/sync/bundle.h"
#include "platform/sync/reporting.h"
#include "platform/sync/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sysexits.h>
#include <unistd.h>

/* The share gives another link, which fails, and the kiosk goes back. One more is for a new group.
 */
enum { MOST_PASSES = 4 };

struct round {
    char *config, *state_folder, *socket;
    gboolean if_due, shows_version;
    int pause;
    char *folder; /* its own */
};

static bool parse_flags(struct round *round, int argc, char **argv)
{
    const GOptionEntry flags[] = {
        {"config", 0, 0, G_OPTION_ARG_FILENAME, &round->config,
         "the kiosk's settings; a relative share is beside them", "FILE"},
        {"state-dir", 0, 0, G_OPTION_ARG_FILENAME, &round->state_folder,
         "the kiosk's; what is fetched is kept in its folder \"fleet\"", "DIR"},
        {"socket", 0, 0, G_OPTION_ARG_FILENAME, &round->socket,
         "the kiosk's; by default " DEFAULT_SOCKET, "PATH"},
        {"if-due", 0, 0, G_OPTION_ARG_NONE, &round->if_due,
         "does nothing if the last round was less than \"every\" ago", NULL},
        {"pause", 0, 0, G_OPTION_ARG_INT, &round->pause,
         "how long a changed share must stand still; by default 5000", "MS"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &round->shows_version, "prints the version", NULL},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;
    setlocale(LC_CTYPE, "C.UTF-8");
    g_option_context_set_summary(context, "One round with the running kiosk's shared folder.");
    g_option_context_set_description(
        context, "Exit status: 0 done, 1 the round had trouble, 64 a wrong flag.");
    g_option_context_add_main_entries(context, flags, NULL);
    bool is_right =
        g_option_context_parse(context, &argc, &argv, &error) && argc == 1 && round->pause >= 0;
    if (!is_right)
        log_error("puzzle-kiosk-sync: %s; see --help", error      ? error->message
                                                       : argc > 1 ? "it takes only flags"
                                                                  : "--pause cannot be negative");
    return is_right;
}

/* Waits for any other round to end. The lock lasts as long as the program. */
static struct outcome take_folder(const struct round *round)
{
    static int lock = -1;
    if (lock < 0 && g_mkdir_with_parents(round->folder, 0700) == 0)
        lock = open(round->folder, O_RDONLY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX) == 0)
        return (struct outcome){0};
    return (struct outcome){CAUSE_OTHER, phrase_format("%s: %s", round->folder, strerror(errno))};
}

static struct outcome fetch_and_offer(const struct round *round, const struct fleet_brief *brief,
                                      const struct rclone *rclone)
{
    struct staging staging = {round->folder, rclone, brief->fleet.share.text, &brief->layers,
                              round->pause};
    struct buffer listing = {0};
    g_autofree char *offer = NULL;
    struct buffer bundles = {0};
    g_autofree char *board = update_file_read("board");
    struct outcome outcome = staging_list(&staging, &listing, board ? &bundles : NULL);
    /* The kiosk takes nothing more until its link is confirmed. */
    if (!outcome.cause && brief->is_on_trial)
        tell_outcome(round->socket, brief->link, outcome);
    if (!outcome.cause)
        outcome = staging_fetch(&staging, &listing, &offer);
    /* The last copy may have the new password that the server or the Wi-Fi now wants. */
    else if (!cause_leaves_share_in_reach(outcome.cause) && !brief->is_on_trial)
        offer = staging_last_offer(&staging);
    if (offer)
        tell_offer(round->socket, brief->link, offer);
    if (board && cause_leaves_share_in_reach(outcome.cause)) {
        struct outcome of_bundle = bundle_fetch(&staging, buffer_text(&bundles), board);
        outcome = outcome.cause ? outcome : of_bundle;
    }
    buffer_free(&bundles);
    buffer_free(&listing);
    return outcome;
}

static struct outcome take_changes(const struct round *round, const struct fleet_brief *brief,
                                   struct rclone *rclone)
{
    enum cause of_network = network_join(&brief->network);
    if (!*brief->fleet.share.text)
        return (struct outcome){.cause = of_network};
    struct outcome outcome = take_folder(round);
    if (!outcome.cause)
        outcome = rclone_open(rclone, &brief->fleet,
                              round->config ? round->config : DEFAULT_CONFIG_PATH, round->folder);
    if (!outcome.cause)
        outcome = fetch_and_offer(round, brief, rclone);
    /* A cable may serve where the Wi-Fi fails, and a local folder needs neither. */
    bool is_cut_off = outcome.cause >= CAUSE_NO_ADDRESS && outcome.cause <= CAUSE_NO_ANSWER;
    return of_network && is_cut_off ? (struct outcome){.cause = of_network} : outcome;
}

static struct outcome report(const struct round *round, const struct fleet_brief *brief,
                             const struct rclone *rclone)
{
    struct outcome outcome = {0};
    if (*brief->fleet.share.text)
        outcome = reporting_send(round->socket, rclone, brief);
    if (!outcome.cause && brief->is_well && *brief->fleet.ping.text)
        outcome = rclone_ping(brief->fleet.ping.text);
    return outcome;
}

/* With the settings of one link. It renews `brief`, and stops early if that has another link. */
static struct outcome run_pass(const struct round *round, struct fleet_brief *brief)
{
    const struct fleet_brief before = *brief;
    struct rclone rclone = {0};
    struct outcome outcome = take_changes(round, &before, &rclone);
    tell_outcome(round->socket, before.link, outcome);
    ask_brief(round->socket, brief);
    if (brief->link == before.link && cause_leaves_share_in_reach(outcome.cause)) {
        struct outcome sent = report(round, brief, &rclone);
        if (!outcome.cause && sent.cause) {
            outcome = sent;
            tell_outcome(round->socket, before.link, outcome);
        }
    }
    rclone_close(&rclone);
    return outcome;
}

static void log_outcome(struct outcome outcome)
{
    struct buffer message = {0};
    message_add(&message, MESSAGE(cause_key(outcome.cause), outcome.detail.text));
    g_autofree char *english = message_in_english(message.data);
    bool says_more = !strstr(english, outcome.detail.text);
    log_error("puzzle-kiosk-sync: %s%s%s", english, says_more ? ": " : "",
              says_more ? outcome.detail.text : "");
    buffer_free(&message);
}

static int run_round(const struct round *round)
{
    struct fleet_brief brief;
    struct outcome outcome = {0};
    ask_brief(round->socket, &brief);
    if (round->if_due && !brief.is_due)
        return EXIT_SUCCESS;
    for (int pass = 0, link = -1; pass < MOST_PASSES && link != brief.link; pass++) {
        link = brief.link;
        if (fleet_wants_network(&brief.network, &brief.fleet)) {
            outcome = run_pass(round, &brief);
        } else {
            log_info("puzzle-kiosk-sync: the kiosk has no share");
            network_leave();
            outcome = (struct outcome){0};
            tell_outcome(round->socket, link, outcome);
        }
    }
    tell_end(round->socket);
    if (outcome.cause)
        log_outcome(outcome);
    else if (*brief.refusal.text)
        log_error("puzzle-kiosk-sync: %s", brief.refusal.text);
    return outcome.cause || *brief.refusal.text ? EXIT_FAILURE : EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    static struct round round = {.pause = 5 * SECOND};
    if (!parse_flags(&round, argc, argv))
        return EX_USAGE;
    if (round.shows_version) {
        puts("puzzle-kiosk-sync " VERSION);
        return EXIT_SUCCESS;
    }
    const char *own = getenv("STATE_DIRECTORY");
    if (!round.state_folder && !own) {
        log_error("puzzle-kiosk-sync: give it the kiosk's --state-dir; beside the service, a timer "
                  "runs it");
        return EX_USAGE;
    }
    g_autofree char *folder =
        round.state_folder ? g_build_filename(round.state_folder, "fleet", NULL) : g_strdup(own);
    round.folder = g_canonicalize_filename(folder, NULL);
    round.socket = round.socket ? round.socket : g_strdup(DEFAULT_SOCKET);
    return run_round(&round);
}

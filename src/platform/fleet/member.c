#include "platform/fleet/member.h"

#include "base/alloc.h"
#include "base/english.h"
#include "base/file.h"
#include "base/log.h"
#include "config/printing.h"
#include "kiosk/activity.h"
#include "platform/fleet/status.h"
#include "transfer/import.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The timer ticks about twice a minute, so a round may come this much early. */
enum { EARLY = 15 * SECOND };
enum { MOST_FAULTS_LOGGED = 10 };
enum { LONGEST_TRIAL = 10 * MINUTE, RETRY_LINK_AFTER = HOUR };
/* A screen that has gone still shows while it fades. */
enum { FADE_TIME = 500 };

/* Of the share's last offer. */
enum load_stage { STAGE_NONE, STAGE_WAITING, STAGE_COPYING, STAGE_APPLYING, STAGE_ON_TRIAL };

struct member {
    struct job job;
    struct kiosk *kiosk;
    const struct store *store;
    struct job_runner *runner;
    char *marker;

    int seen_settings, link;
    char *link_text;
    msec told_at;
    struct fleet_status status;
    int version; /* of that */
    struct log_once logged;
    bool is_private;
    msec private_until;

    enum load_stage stage;
    char *offer;
    struct receipt *receipt;
    msec trial_until;
    struct phrase refused; /* a stamp */
    msec refused_until;

    /* The job's. */
    char *folder;
    int folder_link;
    struct import import;
    struct remarks remarks;
    struct load *load;
};

static const struct fleet_settings *fleet_of(const struct member *member)
{
    return settings_values(kiosk_settings(member->kiosk), &fleet_section);
}

static const struct network_settings *network_of(const struct member *member)
{
    return settings_values(kiosk_settings(member->kiosk), &network_section);
}

static void set_stage(struct member *member, enum load_stage stage)
{
    member->stage = stage;
    member->status.waits = stage == STAGE_WAITING;
    member->version++;
}

static void clear_refusal(struct member *member)
{
    member->status.refusal = NULL;
    faults_free(&member->status.faults);
    member->version++;
}

/* The share's contents are not tried again for that long, unless they change. */
static void refuse_offer(struct member *member, const char *trouble, const struct faults *faults,
                         msec pause)
{
    if (member->status.refusal != trouble ||
        strcmp(member->refused.text, member->import.layers.stamp) != 0) {
        log_trouble(phrase_format(WORDED("%s"), trouble).text, "fleet: %s",
                    strings_get(kiosk_english(member->kiosk), trouble));
        faults_log(faults, MOST_FAULTS_LOGGED);
    }
    clear_refusal(member);
    member->status.refusal = trouble;
    faults_append(&member->status.faults, faults);
    member->refused = phrase_format("%s", member->import.layers.stamp);
    member->refused_until = pause == NEVER ? NEVER : kiosk_now(member->kiosk) + pause;
    set_stage(member, STAGE_NONE);
}

static void copy_offer(struct job *job)
{
    struct member *member = (struct member *)job;
    if (import_copy(&member->import, member->folder, NULL, &member->remarks))
        import_check(&member->import, &member->remarks);
    member->load = member->remarks.trouble ? NULL : load_hold(member->import.load);
    import_end(&member->import, &member->remarks);
}

static void finish_copy(struct job *job)
{
    struct member *member = (struct member *)job;
    const char *trouble = member->remarks.trouble;
    /* A later round moves the folder away before it deletes anything in it. */
    bool is_stale = member->folder_link != member->link ||
                    g_strcmp0(member->folder, member->offer) != 0 ||
                    access(member->folder, F_OK) != 0;
    if (is_stale || (!trouble && !kiosk_is_unattended(member->kiosk))) {
        set_stage(member,
                  member->offer && access(member->offer, F_OK) == 0 ? STAGE_WAITING : STAGE_NONE);
    } else if (trouble) {
        refuse_offer(member, trouble, &member->remarks.faults,
                     strcmp(trouble, "stick.faults") == 0 ? NEVER : 0);
    } else {
        member->receipt = kiosk_ask_load(member->kiosk, member->load);
        set_stage(member, STAGE_APPLYING);
    }
    load_release(member->load);
    faults_free(&member->remarks.faults);
}

static void start_copy(struct member *member)
{
    g_autofree char *stamp = g_path_get_basename(member->offer);
    g_free(member->folder);
    member->folder = g_strdup(member->offer);
    member->folder_link = member->link;
    member->remarks = (struct remarks){0};
    member->import = import_begin(member->kiosk);
    member->import.layers = layers_for(kiosk_settings(member->kiosk));
    g_strlcpy(member->import.layers.stamp, stamp, sizeof(member->import.layers.stamp));
    member->job = (struct job){.work = copy_offer, .finish = finish_copy};
    set_stage(member, STAGE_COPYING);
    job_submit(member->runner, &member->job);
}

static void take_verdict(struct member *member)
{
    struct receipt *receipt = g_steal_pointer(&member->receipt);
    if (receipt->verdict == VERDICT_REFUSED) {
        faults_drop_folder(&receipt->faults,
                           configuration_state_folder(kiosk_configuration(member->kiosk)));
        /* It clashes with this kiosk's other settings, which the staff may change. */
        refuse_offer(member, "stick.faults", &receipt->faults, HOUR);
    } else {
        clear_refusal(member);
        member->trial_until = kiosk_now(member->kiosk) + LONGEST_TRIAL;
        set_stage(member, receipt->verdict == VERDICT_ON_TRIAL ? STAGE_ON_TRIAL : STAGE_NONE);
    }
    receipt_release(receipt);
}

static void go_back(struct member *member, enum cause cause, const char *detail)
{
    struct faults faults = {0};
    fault_at(&faults, (struct place){fleet_of(member)->share.text, 0},
             MESSAGE(cause_key(cause), detail));
    kiosk_end_link_trial(member->kiosk, false);
    refuse_offer(member, "fleet.went_back", &faults, RETRY_LINK_AFTER);
    faults_free(&faults);
}

/* All that decides which files a round would fetch, and how. For g_free. */
static char *describe_link(const struct member *member)
{
    const struct settings *settings = kiosk_settings(member->kiosk);
    struct layers layers = layers_for(settings);
    GString *text = g_string_new("");
    if (!fleet_wants_network(network_of(member), fleet_of(member)))
        return g_string_free(text, false);
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);)
        if (settings_row(settings, id)->of_link)
            g_string_append_printf(text, "%s\n", (const char *)settings_value(settings, id));
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        g_string_append_printf(text, "%s\n", layers.paths[layer].text);
    return g_string_free(text, false);
}

static void notice_new_link(struct member *member)
{
    int count = kiosk_screens(member->kiosk)->context->conditions.new_settings;
    if (count == member->seen_settings)
        return;
    member->seen_settings = count;
    g_autofree char *text = describe_link(member);
    if (strcmp(text, member->link_text) == 0)
        return;
    g_free(member->link_text);
    member->link_text = g_steal_pointer(&text);
    member->link++;
    member->status.cause = CAUSE_UNTRIED;
    member->status.detail = (struct phrase){""};
    member->status.reached_at = 0;
    if (!*fleet_of(member)->share.text)
        clear_refusal(member);
    g_clear_pointer(&member->offer, g_free);
    set_stage(member, member->stage == STAGE_WAITING ? STAGE_NONE : member->stage);
    if (member->marker)
        file_write(member->marker, &(struct buffer){0});
}

struct member *member_create(struct kiosk *kiosk, const struct store *store,
                             struct job_runner *runner, const char *runtime_folder)
{
    struct member *member = NEW(struct member);
    *member = (struct member){
        .kiosk = kiosk,
        .store = store,
        .runner = runner,
        .seen_settings = -1,
        .told_at = LONG_AGO,
        .link_text = g_strdup(""),
        .private_until = LONG_AGO,
        .marker = runtime_folder ? g_build_filename(runtime_folder, "fleet", NULL) : NULL};
    return member;
}

void member_destroy(struct member *member)
{
    receipt_release(member->receipt);
    faults_free(&member->status.faults);
    g_free(member->marker);
    g_free(member->link_text);
    g_free(member->offer);
    g_free(member->folder);
    free(member);
}

msec member_update(struct member *member)
{
    struct kiosk *kiosk = member->kiosk;
    msec now = kiosk_now(kiosk);
    if (member->stage == STAGE_APPLYING && member->receipt->verdict != VERDICT_PENDING)
        take_verdict(member);
    /* Any other change of the settings ends a trial too. */
    if (member->stage == STAGE_ON_TRIAL &&
        !configuration_link_is_on_trial(kiosk_configuration(kiosk)))
        set_stage(member, STAGE_NONE);
    if (member->stage == STAGE_ON_TRIAL && now >= member->trial_until)
        go_back(member, CAUSE_NO_ANSWER, "");
    notice_new_link(member);
    if (member->stage == STAGE_WAITING && kiosk_is_unattended(kiosk) && !kiosk_is_loading(kiosk) &&
        !store_is_saving_change(member->store, kiosk_records(kiosk)))
        start_copy(member);

    if (member->is_private)
        member->private_until = now + FADE_TIME;
    member->is_private = kiosk_shows_secret(kiosk);
    return member->stage == STAGE_ON_TRIAL ? member->trial_until : NEVER;
}

const struct fleet_status *member_status(const struct member *member)
{
    return &member->status;
}

void member_describe(const struct member *member, struct device_status *devices)
{
    devices->fleet = *member->link_text ? &member->status : NULL;
    devices->fleet_version = member->version;
}

bool member_may_send_picture(const struct member *member)
{
    return !kiosk_shows_secret(member->kiosk) && !member->is_private &&
           kiosk_now(member->kiosk) >= member->private_until;
}

static bool is_busy(const struct member *member)
{
    struct kiosk *kiosk = member->kiosk;
    return member->stage == STAGE_COPYING || member->stage == STAGE_APPLYING ||
           kiosk_is_loading(kiosk) ||
           (member->stage == STAGE_WAITING && kiosk_is_unattended(kiosk)) ||
           store_is_saving_change(member->store, kiosk_records(kiosk)) ||
           (!kiosk_shows_secret(kiosk) && !member_may_send_picture(member));
}

/* Some troubles pass by themselves. A wrong password is not repeated soon, lest it lock the
 * account. */
static bool is_due(const struct member *member)
{
    enum cause cause = member->status.cause;
    return (cause >= CAUSE_UNTRIED && cause <= CAUSE_NO_ADDRESS) || cause == CAUSE_COPYING ||
           kiosk_now(member->kiosk) >= member->told_at + fleet_of(member)->every - EARLY;
}

/* A share that has gone back to what is in force is offered too, if that ends a wait or a refusal.
 */
static struct phrase known_stamp(const struct member *member)
{
    if (member->stage == STAGE_WAITING)
        return (struct phrase){""};
    if (member->status.refusal)
        return kiosk_now(member->kiosk) < member->refused_until ? member->refused
                                                                : (struct phrase){""};
    return layers_last_stamp(&records_saved(kiosk_records(member->kiosk))->changes);
}

void member_brief(struct member *member, struct fleet_brief *brief)
{
    struct kiosk *kiosk = member->kiosk;
    member_update(member);
    /* Not from the kiosk's seed, which several may have been given. */
    if (*fleet_of(member)->share.text)
        records_make_id(kiosk_records(kiosk), (uint64_t)g_random_int() << 32 | g_random_int());
    const struct saved *saved = records_saved(kiosk_records(kiosk));
    memset(brief, 0, sizeof(*brief));
    brief->link = member->link;
    brief->network = *network_of(member);
    brief->fleet = *fleet_of(member);
    brief->layers = layers_for(kiosk_settings(kiosk));
    g_strlcpy(brief->layers.stamp, known_stamp(member).text, sizeof(brief->layers.stamp));
    brief->ids[0] = saved->id;
    memcpy(brief->ids + 1, saved->replaced, sizeof(saved->replaced));
    brief->is_due = is_due(member);
    brief->is_busy = is_busy(member);
    brief->is_on_trial = member->stage == STAGE_ON_TRIAL;
    if (member->status.refusal)
        brief->refusal =
            phrase_format("%s", strings_get(kiosk_english(kiosk), member->status.refusal));
    brief->is_well = status_is_well(kiosk, &member->status);
}

void member_log_round(struct member *member)
{
    enum cause cause = member->status.cause;
    const char *detail = member->status.detail.text;
    if (cause == CAUSE_NONE) {
        if (log_once_reset(&member->logged))
            log_info("fleet: all is well again");
        return;
    }
    struct buffer message = {0};
    message_add(&message, MESSAGE(cause_key(cause), detail));
    g_autofree char *english = message_in_english(message.data);
    log_once(&member->logged, message.data, "fleet: %s", english);
    buffer_free(&message);
}

void member_tell(struct member *member, int link, enum cause cause, const char *detail)
{
    if (link != member->link)
        return;
    msec now = kiosk_now(member->kiosk);
    member->told_at = now;
    member->status.cause = cause;
    member->status.detail = phrase_format("%s", detail);
    if (cause_leaves_share_in_reach(cause) && *fleet_of(member)->share.text)
        member->status.reached_at = now;
    member->version++;
    if (member->stage != STAGE_ON_TRIAL)
        return;
    if (cause == CAUSE_NONE) {
        kiosk_end_link_trial(member->kiosk, true);
        set_stage(member, STAGE_NONE);
    } else {
        go_back(member, cause, detail);
    }
}

void member_offer(struct member *member, int link, const char *folder)
{
    if (link != member->link)
        return;
    g_free(member->offer);
    member->offer = g_strdup(folder);
    if (member->stage == STAGE_NONE)
        set_stage(member, STAGE_WAITING);
}

/* The commands that carry the settings and the records in and out. */
#include "control/command_table.h"

#include "base/json.h"
#include "config/spelling.h"
#include "records/report.h"
#include "transfer/export.h"
#include "transfer/import.h"

#include <string.h>

static bool report(const struct call *call)
{
    if (!call->context->write_file)
        return refuse(call->error, "no file can be written from here");
    struct buffer text = {0};
    report_print(records_saved(kiosk_records(call->kiosk)), kiosk_name(kiosk_options(call->kiosk)),
                 &text);
    bool done = call->context->write_file(call->context->owner, call->rest, &text, call->error);
    buffer_free(&text);
    return done;
}

/* The daemon's sandbox is not for files, and a slow disk would hold up its frames. */
static bool can_use_folders(const struct call *call)
{
    return (call->context->clock && call->context->write_file) ||
           refuse(call->error,
                  "this command works only in scripts; a kiosk has it in its staff menu");
}

static bool report_remarks(const struct call *call, struct remarks *remarks)
{
    const char *trouble =
        remarks->trouble ? strings_get(kiosk_english(call->kiosk), remarks->trouble) : NULL;
    bool done = call_report_faults(call, trouble, &remarks->faults);
    faults_free(&remarks->faults);
    return done;
}

static bool export(const struct call *call)
{
    if (!can_use_folders(call))
        return false;
    struct export *export = export_begin(call->kiosk);
    struct remarks remarks = {0};
    struct phrase name;
    if (export_write(export, call->rest, &name, &remarks)) {
        if (call->context->page)
            export_add_page(call->context->page, call->rest);
        json_bool(call->json, "ok", true);
        json_string(call->json, "folder", name.text);
    }
    export_destroy(export);
    return report_remarks(call, &remarks);
}

static void load(struct kiosk *kiosk, struct load *load, bool replaces, struct remarks *remarks)
{
    load_decide(load, replaces, true);
    struct receipt *receipt = kiosk_ask_load(kiosk, load);
    g_autofree char *copy =
        loaded_folder(configuration_state_folder(kiosk_configuration(kiosk)), load->number);
    faults_drop_folder(&receipt->faults, copy);
    faults_append(&remarks->faults, &receipt->faults);
    if (receipt->verdict == VERDICT_REFUSED)
        remarks->trouble = "stick.faults";
    receipt_release(receipt);
}

static bool import(const struct call *call)
{
    if (!can_use_folders(call))
        return false;
    if (!configuration_state_folder(kiosk_configuration(call->kiosk)))
        return refuse(call->error,
                      "import keeps what it loads with the state, so it needs --state-dir");
    /* A folder's name may have spaces, and even end in that word. */
    g_autofree char *folder = g_strdup(call->rest);
    bool with_records =
        g_str_has_suffix(folder, " records") && !g_file_test(folder, G_FILE_TEST_IS_DIR);
    if (with_records)
        folder[strlen(folder) - strlen(" records")] = '\0';

    struct import import = import_begin(call->kiosk);
    struct remarks remarks = {0};
    if (import_copy(&import, trim_spaces(folder), NULL, &remarks) &&
        import_check(&import, &remarks) && with_records && !import.load->records)
        remarks.trouble = "stick.no_records";
    if (!remarks.trouble)
        load(call->kiosk, import.load, with_records, &remarks);
    import_end(&import, &remarks);
    return report_remarks(call, &remarks);
}

const struct command_row transfer_commands[] = {
    {"report", "report FILE.csv", 1, -1, report},
    {"export", "export FOLDER", 1, -1, export},
    {"import", "import FOLDER [records]", 1, -1, import},
    {0},
};

#include "platform/stick/job.h"

#include "base/alloc.h"
#include "base/log.h"
#include "platform/installed.h"
#include "platform/stick/mount.h"
#include "transfer/export.h"
#include "transfer/import.h"

#include <stdlib.h>
#include <unistd.h>

struct stick_job {
    struct job job;
    struct kiosk *kiosk;
    bool *running;
    struct system_request request;
    struct export *export;
    struct import import;
    struct load *load;
    struct remarks remarks;
    struct buffer lines;
};

static void use_stick(struct stick_job *job)
{
    const char *name = job->request.folder.text;
    struct phrase saved;
    if (job->request.kind == SYSTEM_LIST_FOLDERS) {
        import_list(STICK_ROOT, &job->lines, &job->remarks);
    } else if (job->request.kind == SYSTEM_LIST_FILES) {
        import_list_files(STICK_ROOT, job->request.setting, &job->lines, &job->remarks);
    } else if (job->request.kind == SYSTEM_FETCH_FILE) {
        import_copy_file(&job->import, STICK_ROOT, name, job->request.setting, &job->remarks);
    } else if (job->request.kind == SYSTEM_FETCH) {
        g_autofree char *folder = g_build_filename(STICK_ROOT, name, NULL);
        import_copy(&job->import, folder,
                    !*name && access(STICK_OLD_STATE, F_OK) == 0 ? STICK_OLD_STATE : NULL,
                    &job->remarks);
    } else if (export_write(job->export, STICK_ROOT, &saved, &job->remarks)) {
        g_autofree char *page = installed_page();
        export_add_page(page, STICK_ROOT);
        buffer_printf(&job->lines, "%s\n", saved.text);
    }
}

static void use_mounted_stick(struct stick_job *job)
{
    int connection = stick_mount(job->request.kind == SYSTEM_SAVE, &job->remarks);
    if (connection < 0)
        return;
    use_stick(job);
    stick_unmount(connection, &job->remarks);
    faults_drop_folder(&job->remarks.faults, STICK_ROOT);
    if (job->import.load && !job->remarks.trouble)
        import_check(&job->import, &job->remarks);
    job->load = job->import.load && !job->remarks.trouble ? load_hold(job->import.load) : NULL;
}

static void work(struct job *base)
{
    struct stick_job *job = (struct stick_job *)base;
    use_mounted_stick(job);
    import_end(&job->import, &job->remarks);
}

static void finish(struct job *base)
{
    struct stick_job *job = (struct stick_job *)base;
    const char *trouble = job->remarks.trouble;
    if (trouble)
        log_trouble(phrase_format(WORDED("%s"), trouble).text, "stick: %s",
                    strings_get(kiosk_english(job->kiosk), trouble));
    *job->running = false;
    kiosk_finish_request(job->kiosk, &(struct system_reply){job->request.kind, !trouble,
                                                            buffer_text(&job->lines), trouble,
                                                            &job->remarks.faults, job->load});
    load_release(job->load);
    if (job->export)
        export_destroy(job->export);
    faults_free(&job->remarks.faults);
    buffer_free(&job->lines);
    free(job);
}

void stick_job_start(struct kiosk *kiosk, struct system_request request, struct job_runner *runner,
                     bool *running)
{
    struct stick_job *job = NEW(struct stick_job);
    *job = (struct stick_job){{.work = work, .finish = finish},
                              kiosk,
                              running,
                              request,
                              request.kind == SYSTEM_SAVE ? export_begin(kiosk) : NULL,
                              .import = import_begin(kiosk)};
    *running = true;
    job_submit(runner, &job->job);
}

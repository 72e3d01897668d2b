/* Save: a folder named after the kiosk, with its settings, content, records and report. */
#pragma once

#include "kiosk/kiosk.h"
#include "transfer/copy.h"

/* All that it needs of the kiosk, so that it can be written on another thread. */
struct export;

/* A name as Windows takes it, and short enough for any file system. */
struct phrase export_folder_name(const char *kiosk);

struct export *export_begin(struct kiosk *kiosk);
void export_destroy(struct export *export);
/* Makes the folder in `root`, and gives its name. It replaces an earlier one only if nobody has
 * touched that, and once the new one is whole. */
bool export_write(struct export *export, const char *root, struct phrase *name,
                  struct remarks *remarks);
/* Copies the web page into `root`, unless something has its name there. It is a convenience, so a
 * missing page or a full stick is no trouble. */
void export_add_page(const char *page, const char *root);

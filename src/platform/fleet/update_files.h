/* What an image's update.sh tells the kiosk and puzzle-kiosk-sync: "news", and "board", which has
 * the kind of image. Its folder is beside each service's runtime folder. */
#pragma once

/* For g_free. NULL outside a service. */
char *update_folder(void);
/* Its one line, for g_free. NULL outside an image. */
char *update_file_read(const char *name);

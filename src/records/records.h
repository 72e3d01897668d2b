/* What the kiosk remembers: best scores, today's best visits, daily use, vouchers, passports, and
 * what the staff have changed. */
#pragma once

#include "records/saved.h"

enum unsaved { UNSAVED_NOTHING, UNSAVED_ROUTINE, UNSAVED_URGENT, UNSAVED_AT_ONCE };

struct records;

/* `saved` is NULL for none. */
struct records *records_create(const struct saved *saved);
void records_destroy(struct records *records);
/* Call it first, and whenever the settings change: they give the rules of each best score. */
void records_configure(struct records *records, const struct settings *settings);

/* For a stored state that could be read only after the start. `base`, or NULL, is what the records
 * were created from instead. */
void records_merge(struct records *records, const struct saved *base, const struct saved *found);
/* Whether that has happened since the last call. */
bool records_take_merge(struct records *records);
/* As saved_restore. */
void records_restore(struct records *records, const struct saved *backup);

/* Adds to the counts of `date`, which is `doubtful` if the clock cannot be trusted. Visits may be
 * negative, to take one back. */
void records_count(struct records *records, int date, bool doubtful, const struct usage *usage);
const struct usage *records_since_start(const struct records *records);
/* Under the rules in force. Its score is 0 if there is none. */
struct best records_best(const struct records *records, int game, enum level level);
/* Keeps it if it beats the best of its game, level and rules. */
void records_offer_best(struct records *records, const struct best *best);
void records_reset_scores(struct records *records);

/* Empty unless it is of `date`. */
struct today records_today(const struct records *records, int date);
void records_offer_visit(struct records *records, int date, struct ranked_visit visit);
void records_count_solver(struct records *records, int date, int game, int moves);

/* As vouchers_put. It is saved at once, so that pulling the plug neither loses nor renews one. */
void records_keep_voucher(struct records *records, const struct voucher *voucher);
/* As passports_put. Once it `is_shown`, the news of any passport is saved at once, since its player
 * may leave and rely on it. Until then it waits with the counts, to spare the card. */
void records_keep_passport(struct records *records, const struct passport *passport, bool is_shown);
void records_keep_changes(struct records *records, const struct changes *changes);
void records_keep_pin_tries(struct records *records, struct pin_tries tries);
void records_note_setup_offered(struct records *records);
/* From `seed`, unless there is one. */
void records_make_id(struct records *records, uint64_t seed);

const struct saved *records_saved(const struct records *records);
enum unsaved records_unsaved(const struct records *records);
/* Replaces `text` with the state to store, which then counts as saved. */
void records_save(struct records *records, struct buffer *text);

/* A setting is one row of a table, which drives its parsing, checking, printing and reference. */
#pragma once

#include "base/colour.h"
#include "base/time.h"
#include "config/ini.h"

struct setting;
struct settings;

/* Where text stands that may be more of the value before it. */
enum sequel { SEQUEL_IN_COMMENT, SEQUEL_ON_NEXT_LINE, SEQUEL_UNDER_SAME_KEY };

struct setting_type {
    /* Leaves `value` alone on failure. `text` is folded unless `as_typed`. */
    bool (*parse)(const struct setting *setting, const char *text, void *value);
    void (*print)(const struct setting *setting, const void *value, struct buffer *out);
    /* Completes "accepted: …". This and `remark` give packed messages. */
    void (*describe)(const struct setting *setting, struct buffer *out);
    size_t size;
    /* Optional. Says why `text` is refused, or what is doubtful in it. */
    void (*remark)(const char *text, struct buffer *out);
    /* Optional, for a value whose parts may be joined by semicolons. Whether `more` looks as if it
     * was meant to add to `text`. */
    bool (*goes_on)(const char *text, const char *more, enum sequel where);
    bool as_typed; /* free text, in which " #" starts no comment */
    bool is_prose; /* shown to players, so it keeps its marks of direction */
    bool is_slow;  /* to read, so a file may repeat it only a few times */
    bool secret;   /* never repeated in a message */
};

struct setting {
    const char *key;
    const struct setting_type *type;
    size_t offset;
    const char *preset; /* NULL for all zero bytes */
    const char *help;
    int64_t low, high;
    const char *zero_word;      /* "auto" or "off", which makes the value all zero bytes */
    const char *const *choices; /* ends in NULL; those that are WORDED only say what it takes */
    bool naming_matters; /* even with its default, so a file has it as a comment unless it is set */
    /* If it can name a file: how such names end. "/" is any folder, and "/x" one that has x. */
    const char *const *files;
    bool needs_trial; /* a wrong value can leave the screen unusable */
    bool at_once;     /* nothing is loaded or laid out from it, so a change needs no rebuilding */
    bool of_machine;  /* what suits one machine need not suit the next */
    bool of_link;     /* text: a wrong value can cut the kiosk off from its fleet's share */
    bool not_in_menu; /* the staff menu has other keys for it */
};

struct setting_section {
    const char *name;
    const struct setting *rows;
    int row_count;
    size_t size;
    /* Optional. Finds values that are each fine but clash: explains, and returns the key to blame.
     */
    const char *(*check)(const void *values, struct buffer *message);
    /* Optional. Reports the files that its values name and that cannot be used. */
    void (*check_files)(const struct settings *settings, struct faults *faults);
    /* Optional. Finishes a value whose meaning depends on the others. If it cannot, it explains,
     * and returns the key. */
    const char *(*settle)(void *values, struct buffer *message);
    bool of_machine; /* as if each row were */
};

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { LONGEST_LIST = 12 };

struct choice_list {
    int count;
    int items[LONGEST_LIST];
};

struct colour_list {
    int count;
    argb items[LONGEST_LIST];
};

struct text_value {
    char text[LONGEST_SETTING + 1];
};

extern const struct setting_type switch_setting;      /* bool */
extern const struct setting_type number_setting;      /* int, from low to high */
extern const struct setting_type percent_setting;     /* int, from low to high */
extern const struct setting_type duration_setting;    /* msec, from low to high */
extern const struct setting_type choice_setting;      /* int, an index into choices */
extern const struct setting_type choice_list_setting; /* struct choice_list */
extern const struct setting_type colour_setting;      /* argb */
extern const struct setting_type colour_list_setting; /* struct colour_list */
extern const struct setting_type name_setting;        /* struct text_value, without spaces */
extern const struct setting_type
    path_setting; /* struct text_value: one of the choices but the last, or a path */
extern const struct setting_type text_setting;  /* struct text_value */
extern const struct setting_type prose_setting; /* the same, for players to read */

extern const struct setting_type password_setting; /* the same, and secret */

/* `text` is as it was typed. Unless it was `quoted`, it may end in a comment. */
bool setting_parse(const struct setting *setting, const char *text, bool quoted, void *value);
struct buffer setting_fold(const struct setting *setting, const char *text, bool quoted);
/* Empty if the setting's type has nothing to say of this text. */
struct buffer setting_remark(const struct setting *setting, const char *text, bool quoted);
bool setting_is_zero_word(const struct setting *setting, const char *folded);
/* Appends what is accepted, packed. */
void setting_describe(const struct setting *setting, struct buffer *out);
/* The choice that is nearest to a mistyped one, or NULL. */
const char *setting_suggest(const struct setting *setting, const char *typed);

/* For tables that bring types of their own. */
void print_text_setting(const struct setting *setting, const void *value, struct buffer *out);
void print_secret(const struct setting *setting, const void *value, struct buffer *out);
void print_choice(const struct setting *setting, const void *value, struct buffer *out);
void describe_choices(const struct setting *setting, struct buffer *out);
void print_choice_list(const struct setting *setting, const void *value, struct buffer *out);
void describe_choice_list(const struct setting *setting, struct buffer *out);
/* These take folded text. */
bool parse_colour(const char *text, argb *colour);
/* Reads digits with an optional fraction and steps past them. "1,500" is refused as ambiguous. */
bool parse_decimal(const char **text, double *number);
/* Copies the next item of a list and steps past it. Too long an item comes back empty. */
bool next_list_item(const char **text, char *item, size_t size);

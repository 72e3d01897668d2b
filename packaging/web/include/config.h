/* What the libraries' build systems would find out about Emscripten. */
#pragma once

#define _GNU_SOURCE 1
#define STDC_HEADERS 1
#define SIZEOF_CHAR 1
#define SIZEOF_SHORT 2
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8
#define SIZEOF_VOID_P 4
#define ALIGNOF_VOID_P 4
#define ALIGNOF_DOUBLE 8
#define HAVE_DIRENT_H 1
#define HAVE_FCNTL_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDLIB_H 1
#define HAVE_STRING_H 1
#define HAVE_STRINGS_H 1
#define HAVE_SYS_TIME_H 1
#define HAVE_UNISTD_H 1

/* GLib */
#define _GLIB_EXTERN extern
#define ALIGNOF_GUINT32 4
#define ALIGNOF_GUINT64 8
#define ALIGNOF_UNSIGNED_LONG 4
#define ENABLE_NLS 1
#define GETTEXT_PACKAGE "glib20"
#define GLIB_LOCALE_DIR "/nonexistent"
#define GLIB_CHARSETALIAS_DIR "/nonexistent"
#define GLIB_LOCALSTATEDIR "/nonexistent"
#define GLIB_RUNSTATEDIR "/nonexistent"
#define G_DISABLE_CAST_CHECKS 1
#define HAVE_CLOCK_GETTIME 1
#define HAVE_LANGINFO_CODESET 1
#define HAVE_LC_MESSAGES 1
#define HAVE_LSTAT 1
#define HAVE_MMAP 1
#define HAVE_POLL 1
#define HAVE_POSIX_MEMALIGN 1
#define HAVE_PTHREAD_CONDATTR_SETCLOCK 1
#define HAVE_READLINK 1
#define HAVE_SETENV 1
#define HAVE_STRUCT_TM_TM_GMTOFF 1
#define HAVE_UNSETENV 1
#define HAVE_VASPRINTF 1
#define THREADS_POSIX 1
#define USE_SYSTEM_PRINTF 1

/* fontconfig */
#define CONFIGDIR "/etc/fonts/conf.d"
#define FONTCONFIG_PATH "/etc/fonts"
#define FC_CACHEDIR "/nonexistent"
#define FC_DEFAULT_FONTS ""
#define FC_FONTPATH ""
#define FC_TEMPLATEDIR "/nonexistent"
#define FC_GPERF_SIZE_T size_t
#define FC_NO_MT 1
#define FLEXIBLE_ARRAY_MEMBER
#define HAVE_FT_DONE_MM_VAR 1
#define HAVE_FT_GET_X11_FONT_FORMAT 1
#define HAVE_MKSTEMP 1
#define HAVE_RAND 1

/* FriBidi */
#define HAVE_STRINGIZE 1

/* Pango. libraries.mk puts these two in the place of GLib's. */
#ifdef PANGO_COMPILATION
#define LIBDIR "/nonexistent"
#define SYSCONFDIR "/nonexistent"
#define PANGO_BINARY_AGE 0
#define PANGO_INTERFACE_AGE 0

struct _GThread;

static inline struct _GThread *run_on_the_spot(const char *name, void *(*run)(void *), void *data)
{
    return run(data);
}

static inline void forget_thread(struct _GThread *thread)
{
}
#endif

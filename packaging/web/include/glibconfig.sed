# Fills in GLib's template for wasm32: little-endian, with 32-bit longs and pointers.
s/#mesondefine (GLIB_HAVE_ALLOCA_H|GLIB_USING_SYSTEM_PRINTF)/#define \1 1/
s/#mesondefine G_HAVE_GROWING_STACK/#define G_HAVE_GROWING_STACK 0/
/#mesondefine/d
s/@gint16@/short/; s/@gint16_modifier@/"h"/; s/@gint16_format@/"hi"/; s/@guint16_format@/"hu"/
s/@gint32@/int/; s/@gint32_modifier@/""/; s/@gint32_format@/"i"/; s/@guint32_format@/"u"/
s/@gint64@/long long/; s/@gint64_modifier@/"ll"/; s/@gint64_format@/"lli"/; s/@guint64_format@/"llu"/
s/@gint64_constant@/(val##LL)/; s/@guint64_constant@/(val##ULL)/
s/@glib_(void_p|long|size_t|ssize_t)@/4/; s/@g(long|int|size)bits@/32/
s/@glib_(size|intptr)_type_define@/long/; s/@glib_msize_type@/LONG/
s/@g(s?size|intptr)_modifier@/"l"/; s/@g(ssize|intptr)_format@/"li"/; s/@g(size|uintptr)_format@/"lu"/
s/@glib_(extension|gpi_cast|gpui_cast)@//
s/@GLIB_MAJOR_VERSION@/2/; s/@GLIB_MINOR_VERSION@/74/; s/@GLIB_MICRO_VERSION@/0/
s/@glib_os@/#define G_OS_UNIX/; s/@glib_vacopy@/#define G_VA_COPY va_copy/; s/@g_threads_impl_def@/POSIX/
s/@g_bs_native@/LE/; s/@g_bs_alien@/BE/; s/@g_byte_order@/G_LITTLE_ENDIAN/
s/@g_pollin@/1/; s/@g_pollpri@/2/; s/@g_pollout@/4/; s/@g_pollerr@/8/; s/@g_pollhup@/16/; s/@g_pollnval@/32/
s/@g_pid_type@/int/; s/@g_(pid|pollfd)_format@/"%d"/; s/@g_dir_separator@/\//; s/@g_searchpath_separator@/:/
# What is left is about sockets and modules, which the page has not.
s/@[a-z0-9_]+@/0/

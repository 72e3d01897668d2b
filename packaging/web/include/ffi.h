/* GObject needs libffi only to emit a signal that has no marshaller, and Pango emits none. This lets
 * it compile. */
#pragma once

#include <stdlib.h>

typedef struct {
    int size;
} ffi_type, ffi_cif;
typedef unsigned long ffi_arg;

enum { FFI_OK, FFI_DEFAULT_ABI };

static ffi_type ffi_type_void, ffi_type_sint, ffi_type_uint, ffi_type_slong, ffi_type_ulong,
    ffi_type_sint64, ffi_type_uint64, ffi_type_float, ffi_type_double, ffi_type_pointer;

#define ffi_prep_cif(...) (abort(), FFI_OK)
#define ffi_call(...) abort()

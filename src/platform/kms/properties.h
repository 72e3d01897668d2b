/* KMS properties, by name. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct kms_object {
    int fd;
    uint32_t id, type;
};

struct property {
    uint32_t id; /* 0 if the object lacks it */
    uint64_t value;
    char choice[32]; /* the value's name, for an enum: their numbers are not part of the ABI */
};

struct property property_get(struct kms_object object, const char *name);

#include "platform/kms/properties.h"

#include <stdio.h>
#include <string.h>
#include <xf86drmMode.h>

struct property property_get(struct kms_object object, const char *name)
{
    struct property found = {0};
    drmModeObjectProperties *list = drmModeObjectGetProperties(object.fd, object.id, object.type);
    for (uint32_t i = 0; list && i < list->count_props && !found.id; i++) {
        drmModePropertyRes *property = drmModeGetProperty(object.fd, list->props[i]);
        if (property && strcmp(property->name, name) == 0) {
            found = (struct property){property->prop_id, list->prop_values[i], ""};
            for (int choice = 0; choice < property->count_enums; choice++)
                if (property->enums[choice].value == found.value)
                    snprintf(found.choice, sizeof(found.choice), "%s",
                             property->enums[choice].name);
        }
        drmModeFreeProperty(property);
    }
    drmModeFreeObjectProperties(list);
    return found;
}

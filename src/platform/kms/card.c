#include "platform/kms/card.h"

#include "platform/kms/edid.h"
#include "platform/kms/even_modes.h"
#include "platform/kms/properties.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

static int is_card(const struct dirent *entry)
{
    return strncmp(entry->d_name, "card", 4) == 0;
}

int card_list(const char *folder, struct dirent ***names)
{
    *names = NULL;
    return max_int(scandir(folder, names, is_card, versionsort), 0);
}

void card_list_free(struct dirent **names, int count)
{
    for (int i = 0; i < count; i++)
        free(names[i]);
    free(names);
}

bool card_refresh(struct card *card)
{
    drmModeFreeResources(card->resources);
    card->resources = drmModeGetResources(card->fd);
    return card->resources && card->resources->count_crtcs > 0;
}

bool card_open(struct card *card, const char *path, struct buffer *why_not)
{
    *card = (struct card){.fd = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK)};
    if (card->fd < 0)
        return refuse(why_not, "%s cannot be opened: %s%s", path, strerror(errno),
                      errno == EACCES ? "; add the user to the group \"video\"" : "");
    snprintf(card->path, sizeof(card->path), "%s", path);
    drmVersion *version = drmGetVersion(card->fd);
    snprintf(card->driver, sizeof(card->driver), "%s",
             version && version->name ? version->name : "?");
    drmFreeVersion(version);

    uint64_t dumb = 0;
    drmSetClientCap(card->fd, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
    card->atomic = drmSetClientCap(card->fd, DRM_CLIENT_CAP_ATOMIC, 1) == 0;
    if (!card_refresh(card))
        refuse(why_not, "%s (%s) only renders and drives no screen", path, card->driver);
    else if (drmGetCap(card->fd, DRM_CAP_DUMB_BUFFER, &dumb) != 0 || !dumb)
        refuse(why_not, "%s (%s) has no dumb buffers", path, card->driver);
    else
        return true;
    card_close(card);
    return false;
}

void card_close(struct card *card)
{
    drmModeFreeResources(card->resources);
    if (card->fd >= 0)
        close(card->fd);
    *card = (struct card){.fd = -1};
}

static bool is_panel(const drmModeConnector *connector)
{
    uint32_t type = connector->connector_type;
    return type == DRM_MODE_CONNECTOR_eDP || type == DRM_MODE_CONNECTOR_LVDS ||
           type == DRM_MODE_CONNECTOR_DSI || type == DRM_MODE_CONNECTOR_DPI ||
           type == DRM_MODE_CONNECTOR_SPI;
}

static enum rank rank_of(const drmModeConnector *connector, bool has_edid)
{
    bool connected = connector->connection == DRM_MODE_CONNECTED;
    uint32_t type = connector->connector_type;
    /* A PC's firmware may claim one of these where there is only a header on the board. */
    if ((type == DRM_MODE_CONNECTOR_eDP || type == DRM_MODE_CONNECTOR_LVDS) && !has_edid)
        return RANK_NAMELESS_PANEL;
    /* A built-in panel may have no way to say that it is there. */
    if (is_panel(connector))
        return connected ? RANK_PANEL : RANK_SILENT_PANEL;
    if (!connected)
        return RANK_DOUBTFUL;
    /* These often claim a screen that is not there. */
    if (type == DRM_MODE_CONNECTOR_Composite || type == DRM_MODE_CONNECTOR_SVIDEO ||
        type == DRM_MODE_CONNECTOR_TV)
        return RANK_ANALOGUE_TV;
    return has_edid || connector->mmWidth > 0 ? RANK_MONITOR : RANK_NAMELESS_MONITOR;
}

static bool is_external(const drmModeConnector *connector)
{
    /* The firmware's card and some panels' drivers do not know their kind. */
    return !is_panel(connector) && connector->connector_type != DRM_MODE_CONNECTOR_Unknown &&
           connector->connector_type != DRM_MODE_CONNECTOR_VIRTUAL;
}

static void read_routes(const struct card *card, const drmModeConnector *found,
                        struct connector *connector)
{
    for (int i = 0; i < found->count_encoders; i++) {
        drmModeEncoder *encoder = drmModeGetEncoder(card->fd, found->encoders[i]);
        if (!encoder)
            continue;
        connector->possible_crtcs |= encoder->possible_crtcs;
        if (encoder->encoder_id == found->encoder_id)
            connector->present_crtc = encoder->crtc_id;
        drmModeFreeEncoder(encoder);
    }
}

static int turns_for(const char *orientation)
{
    static const char *const names[] = {"Normal", "Right Side Up", "Upside Down", "Left Side Up"};
    for (int turns = 0; turns < COUNT(names); turns++)
        if (strcmp(orientation, names[turns]) == 0)
            return turns;
    return 0;
}

bool card_connector(const struct card *card, int index, struct connector *connector)
{
    drmModeConnector *found = drmModeGetConnector(card->fd, card->resources->connectors[index]);
    if (!found)
        return false;
    struct kms_object object = {card->fd, found->connector_id, DRM_MODE_OBJECT_CONNECTOR};
    uint32_t edid_id = (uint32_t)property_get(object, "EDID").value;
    drmModePropertyBlobRes *edid = edid_id ? drmModeGetPropertyBlob(card->fd, edid_id) : NULL;
    *connector = (struct connector){
        .id = found->connector_id,
        .rank = rank_of(found, edid != NULL),
        .is_panel = is_panel(found),
        .external = is_external(found),
        .link_bad = strcmp(property_get(object, "link-status").choice, "Bad") == 0,
        .quarter_turns = turns_for(property_get(object, "panel orientation").choice),
        .width_mm = (int)found->mmWidth,
        .height_mm = (int)found->mmHeight,
        .mode_count = min_int(found->count_modes, MOST_MODES),
    };
    const char *type = drmModeGetConnectorTypeName(found->connector_type);
    snprintf(connector->name, sizeof(connector->name), "%s-%u", type ? type : "Unknown",
             found->connector_type_id);
    for (int i = 0; i < connector->mode_count; i++)
        connector->modes[i] = found->modes[i];
    drmModeModeInfo own;
    if (edid && strcmp(card->driver, "vc4") == 0 && edid_own_mode(edid, &own))
        connector->mode_count =
            add_even_modes(&own, connector->modes, connector->mode_count, MOST_MODES);
    drmModeFreePropertyBlob(edid);
    read_routes(card, found, connector);

    if (found->connection == DRM_MODE_DISCONNECTED)
        connector->unusable = "no screen is connected";
    else if (property_get(object, "non-desktop").value)
        connector->unusable = "it is a headset, not a screen";
    else if (connector->mode_count == 0)
        connector->unusable = "it offers no mode";
    drmModeFreeConnector(found);
    return true;
}

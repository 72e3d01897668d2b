#pragma once

#include "staff/fleet_status.h"

/* How a step of a round went. {0} is well. */
struct outcome {
    enum cause cause;
    struct phrase detail;
};

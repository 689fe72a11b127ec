/* actor_id.h: how one part of the world refers to an actor. */
#pragma once
#include <stdint.h>

/* All zeros means none. It goes stale when its actor is removed, even if the slot is used again. */
typedef struct {
    uint32_t slot, generation;
} ActorId;

/* binding.h: one thing that a player can press, and its names. */
#pragma once
#include "base/names.h"

#include <stdint.h>

typedef enum {
    BINDING_NONE,
    BINDING_KEY,        /* by its place on the keyboard: a USB usage number, which is also SDL's scancode */
    BINDING_MOUSE,      /* a button, from 1: left, middle, right and so on */
    BINDING_WHEEL,      /* up, down, left, right */
    BINDING_PAD_BUTTON, /* in SDL's order */
    BINDING_PAD_AXIS,   /* twice SDL's number for the axis, and one more for its positive half */
    BINDING_KIND_COUNT
} BindingKind;

enum { BINDING_CODE_LIMIT = 512 };

/* All zeros is nothing. */
typedef struct {
    uint16_t kind, code;
} Binding;

typedef struct {
    char text[32];
} BindingName;

/* What the player's keyboard layout has at a key's place; "" when it is not known. */
typedef const char *KeyNamer(int code);

/* As the settings file has it. A key is named for what a US keyboard has at its place. */
BindingName binding_name(Binding binding);
/* Nothing, and the nearest name in `spelling`, when `spelling->typed` is not a name. */
Binding binding_named(Spelling *spelling);
/* As the player is shown it. */
BindingName binding_label(Binding binding, KeyNamer *name_key);

static inline bool binding_equals(Binding a, Binding b)
{
    return a.kind == b.kind && a.code == b.code;
}

static inline bool binding_is_on_pad(Binding binding)
{
    return binding.kind == BINDING_PAD_BUTTON || binding.kind == BINDING_PAD_AXIS;
}

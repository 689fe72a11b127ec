/* tags.h: the tags and groups by which triggers and routes know sectors, lines and spawns. */
#pragma once
#include "editor/document.h"

/* One that the document does not use, made from `stem`. It is in the document's arena. */
const char *tags_fresh(Document *document, const char *stem);
/* Gives a fresh name to each that these elements both give and use, so that a copy works apart from its
 * original. */
void tags_refresh(Document *document, Node *const *tops, int count);

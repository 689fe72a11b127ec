/* schema.h: an XSD for definitions and GameConfig.xml, made from the field tables, by which an XML editor
 * completes and explains them. It wants names in the case that the reference has, though the game takes any.
 */
#pragma once
#include "base/array.h"

#define SCHEMA_FILE "ruinbolt.xsd"

void schema_write(Bytes *text);

/* typing.h: what ui.c needs of the text field. */
#pragma once
#include "ui/ui.h"

void typing_begin_pass(Ui *ui);
/* Stops the typing if its field has gone. */
void typing_end_pass(Ui *ui);
void typing_stop(Ui *ui);

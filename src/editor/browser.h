/* browser.h: the panel in which tiles, textures, actors, lights and actions are found and chosen. */
#pragma once
#include "editor/state.h"

void browser_run(Editor *editor, Rect box);
/* Drops what it knows of the game. */
void browser_forget(Browser *browser);

/* Gives each tool something that suits the open map. */
void browser_choose_defaults(Editor *editor);
/* Shows the tab that the present tool chooses from. */
void browser_suit_tool(Editor *editor);
/* Each makes it what the tools use. */
void browser_choose(Editor *editor, BrowserTab tab, const char *name);
void browser_choose_model(Editor *editor, const Node *sector);

/* Whether it can choose a value for the field; and the start of doing so, for the selection. */
bool browser_offers(const Field *field);
void browser_ask_for(Editor *editor, const Field *field);

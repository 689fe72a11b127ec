#include "support/party.h"

#include "support/processor.h"

/* Only to end a hang. */
static const double PATIENCE_SECONDS = 120.0;

Party *party_open(Match *match, const char *password)
{
    Party *party = memory_new(1, sizeof *party);
    party->diag.echo = stderr;
    party->match = match;
    party->server = server_open(match, (ServerOptions){.password = password}, &party->diag);
    if (!party->server) exit(EXIT_FAILURE);
    snprintf(party->address, sizeof party->address, LOOPBACK ":%d", server_port(party->server));
    return party;
}

static void destroy(Match *match)
{
    if (match) match_free(match);
    free(match);
}

void party_close(Party *party)
{
    for (int i = 0; i < party->count; i++) {
        client_close(party->members[i].client);
        destroy(party->members[i].match);
    }
    if (party->server) server_beat(party->server);
    server_close(party->server);
    diag_free(&party->diag);
    free(party);
}

static void keep_news(void *context, const char *news)
{
    Partygoer *member = context;
    member->news_count++;
    snprintf(member->news, sizeof member->news, "%s", news);
}

Partygoer *party_join(Party *party, const Library *library, const char *name, const char *password)
{
    Partygoer *member = &party->members[party->count++];
    member->client = client_open(library, (ClientOptions){party->address, name, password},
                                 (ClientWatcher){NULL, keep_news, member});
    for (double start = clock_seconds(); !member->match && !client_ending(member->client);) {
        if (clock_seconds() - start > PATIENCE_SECONDS) exit(EXIT_FAILURE);
        party_beat(party, 1);
    }
    return member;
}

static void step(Party *party, Partygoer *member)
{
    Client *client = member->client;
    if (!client || member->is_frozen) return;
    if (!member->is_deaf) client_listen(client, 1.0 / TICK_RATE);
    if (client_has_state(client)) {
        Match *match = memory_new(1, sizeof *match);
        if (!client_resume(client, match, &party->diag)) exit(EXIT_FAILURE);
        destroy(member->match);
        member->match = match;
    }
    if (!member->match || client_ending(client)) return;
    client_note_seen(client);
    client_tick(client, input_command((NetInput){member->command}, &client_view(client)->world,
                                      client_player(client)));
}

void party_beat(Party *party, int count)
{
    for (int beat = 0; beat < count; beat++) {
        double start = processor_ms();
        if (party->server) server_beat(party->server);
        party->server_seconds += (processor_ms() - start) / 1e3;
        for (int i = 0; i < party->count; i++) step(party, &party->members[i]);
    }
}

/* link.h: what both ends do with ENet. */
#pragma once
#include "net/protocol.h"

#include <enet/enet.h>

enum { LINK_CHANNELS = 1 };

/* With no address, it only makes connections. NULL when the address cannot be listened on. */
ENetHost *link_open(const ENetAddress *address, int peers, size_t largest_message);
/* Takes NULL. */
void link_close(ENetHost *host);
/* Call on a peer that has connected. */
void link_tune(ENetPeer *peer);

/* Call each tick on a peer that has connected. ENet takes a stall of the other end, as while it loads a map,
 * for a slow network, and would then wait for seconds to send again what is lost. */
void link_hasten(ENetPeer *peer);

/* Arrives once, in order with the others that are sent so. */
void link_send(ENetPeer *peer, const Message *message);
/* May be lost or overtaken, and holds nothing up. */
void link_send_fast(ENetPeer *peer, const Message *message);

static inline Span link_bytes(const ENetPacket *packet)
{
    return (Span){packet->data, (int)packet->dataLength};
}

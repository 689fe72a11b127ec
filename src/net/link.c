#include "net/link.h"

/* Each end counts silence for itself, leaving out its own stalls. ENet's count is only a last resort. */
enum { LAST_RESORT_MS = 120000, SPARE_WAITING_BYTES = 1 << 20 };

ENetHost *link_open(const ENetAddress *address, int peers, size_t largest_message)
{
    if (enet_initialize() != 0) return NULL;
    ENetHost *host = enet_host_create(address, (size_t)peers, LINK_CHANNELS, 0, 0);
    if (!host) {
        enet_deinitialize();
        return NULL;
    }
    host->maximumPacketSize = largest_message;
    host->maximumWaitingData = largest_message + SPARE_WAITING_BYTES;
    return host;
}

void link_close(ENetHost *host)
{
    if (!host) return;
    enet_host_destroy(host);
    enet_deinitialize();
}

void link_tune(ENetPeer *peer)
{
    enet_peer_timeout(peer, 0, LAST_RESORT_MS, LAST_RESORT_MS);
    /* Left to itself, ENet answers jitter by dropping fast messages. */
    peer->packetThrottleDeceleration = 0;
}

static void limit(enet_uint32 *milliseconds, enet_uint32 most)
{
    if (*milliseconds > most) *milliseconds = most;
}

void link_hasten(ENetPeer *peer)
{
    enum { LONGEST_TRIP_MS = 400, WIDEST_VARIANCE_MS = 50 };
    limit(&peer->roundTripTime, LONGEST_TRIP_MS);
    limit(&peer->roundTripTimeVariance, WIDEST_VARIANCE_MS);
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator node = enet_list_begin(sent); node != enet_list_end(sent);
         node = enet_list_next(node))
        limit(&((ENetOutgoingCommand *)node)->roundTripTimeout, LONGEST_TRIP_MS + 4 * WIDEST_VARIANCE_MS);
}

static void send_with(ENetPeer *peer, const Message *message, enet_uint32 flags)
{
    Bytes bytes = {0};
    message_write(message, &bytes);
    ENetPacket *packet = enet_packet_create(bytes.items, (size_t)bytes.count, flags);
    array_free(&bytes);
    if (!packet) return;
    /* The host has one limit for both ways, and it is set for what may come in. */
    size_t largest = peer->host->maximumPacketSize;
    peer->host->maximumPacketSize = SERVER_MESSAGE_SIZE_LIMIT;
    if (enet_peer_send(peer, 0, packet) != 0) enet_packet_destroy(packet);
    peer->host->maximumPacketSize = largest;
}

void link_send(ENetPeer *peer, const Message *message)
{
    send_with(peer, message, ENET_PACKET_FLAG_RELIABLE);
}

void link_send_fast(ENetPeer *peer, const Message *message)
{
    send_with(peer, message, ENET_PACKET_FLAG_UNSEQUENCED);
}

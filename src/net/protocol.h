/* protocol.h: the messages between a server and its clients. docs/protocol.md says when each is sent. */
#pragma once
#include "net/frame.h"

/* Raise it with any change to a message, a frame or the rules of the game. */
enum { PROTOCOL_VERSION = 1 };

enum {
    USUAL_PORT = 26417,
    NICKNAME_SIZE = 21, /* these sizes count the final zero */
    PASSWORD_SIZE = 65,
    CHAT_SIZE = 161,
    LINE_SIZE = 256,
    INPUTS_PER_MESSAGE = 8,
    FRAMES_PER_MESSAGE = 64,
    CLIENT_MESSAGE_SIZE_LIMIT = 512,
    SERVER_MESSAGE_SIZE_LIMIT = 32 << 20,
};

/* The layouts of a farewell, and of a hello up to its version, must never change. */
typedef enum {
    MESSAGE_HELLO,
    MESSAGE_FAREWELL,
    MESSAGE_INPUTS,
    MESSAGE_ASTRAY,
    MESSAGE_CHAT,
    MESSAGE_MANIFEST,
    MESSAGE_STATE,
    MESSAGE_FRAMES,
    MESSAGE_NAMES,
    MESSAGE_NEWS,
    MESSAGE_KIND_COUNT
} MessageKind;

typedef struct {
    int protocol;
    char version[32];
    /* The rest is read only from our own protocol. */
    uint64_t content; /* see manifest_total */
    char name[NICKNAME_SIZE], password[PASSWORD_SIZE];
} Hello;

/* A command as a client gives it. It names no seat and holds no order. */
typedef struct {
    /* Its yaw and pitch are turns from the actor's own, so that a teleport or a respawn keeps its facing. */
    Command command;
    uint16_t seen; /* the number of the first frame that its player had not seen */
} NetInput;

typedef struct {
    int needed, heard; /* the first frame that the client lacks, and the one after the last that it has */
    uint16_t first;    /* inputs are numbered from 0, and the numbers wrap */
    int count;
    NetInput items[INPUTS_PER_MESSAGE];
} Inputs;

typedef struct {
    int player, frame; /* the frame comes next, and stands alone */
    Span save;
} NetState;

typedef struct {
    int first, count;
    Span items[FRAMES_PER_MESSAGE];
} NetFrames;

typedef struct {
    bool is_fault;
    char reason[LINE_SIZE];
} Farewell;

typedef struct {
    MessageKind kind;
    union {
        Hello hello;
        Farewell farewell;
        Inputs inputs;
        int astray_frame;
        char chat[CHAT_SIZE];
        Span manifest;
        NetState state;
        NetFrames frames;
        PlayerName names[PLAYER_LIMIT];
        char news[LINE_SIZE];
    };
} Message;

/* Its texts must be plain. */
void message_write(const Message *message, Bytes *bytes);
/* False when any length or value is wrong. Spans point into the packet. */
bool message_read(Message *message, Span packet);

/* The command that the input stands for, were it the player's next. */
Command input_command(NetInput input, const World *world, int player);

#include "sim/client.h"

#include <libwebsockets.h>
#include <stdlib.h>

#include "base/os.h"

#define PROTOCOL "com.microsoft.minecraft.wsencrypt"

enum { QUIET_TICKS = 24, CONNECT_TICKS = 200 };

typedef struct frame {
    struct frame *next;
    size_t size;
    unsigned char bytes[]; /* after LWS_PRE spare ones */
} frame;

typedef struct {
    sim_game *game;
    struct lws *socket;
    bool closed;
    mw_buffer incoming;
    frame *first, *last;
} wire;

struct sim_client {
    lws_sorted_usec_list_t timer; /* first, so that its callback can find the client */
    struct lws_context *context;

    int count;
    wire wires[];
};

static void queue_frame(void *context, mw_bytes message)
{
    wire *w = context;
    frame *f = sim_allocate(sizeof *f + LWS_PRE + message.size);
    f->size = message.size;
    memcpy(f->bytes + LWS_PRE, message.data, message.size);
    *(w->first ? &w->last->next : &w->first) = f;
    w->last = f;
    if (!w->closed)
        lws_callback_on_writable(w->socket);
}

static int write_frame(wire *w)
{
    frame *f = w->first;
    if (!f)
        return 0;
    w->first = f->next;
    int written = lws_write(w->socket, f->bytes + LWS_PRE, f->size, LWS_WRITE_BINARY);
    free(f);
    if (w->first)
        lws_callback_on_writable(w->socket);
    return written < 0;
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size)
{
    wire *w = user;
    if (!w)
        return 0;
    if (reason == LWS_CALLBACK_CLIENT_WRITEABLE)
        return write_frame(w);
    if (reason == LWS_CALLBACK_CLIENT_CLOSED || reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR)
        w->closed = true;
    if (reason != LWS_CALLBACK_CLIENT_RECEIVE)
        return 0;
    mw_buffer_add(&w->incoming, in, size);
    if (lws_is_final_fragment(socket) && !lws_remaining_packet_payload(socket)) {
        sim_game_receive(w->game, mw_buffer_bytes(&w->incoming));
        mw_buffer_clear(&w->incoming);
    }
    return 0;
}

static void on_timer(lws_sorted_usec_list_t *timer)
{
    lws_cancel_service(((sim_client *)timer)->context);
}

bool sim_client_tick(sim_client *client)
{
    mw_millis next_tick = mw_clock() + SIM_TICK_MS;
    for (mw_millis left = SIM_TICK_MS; left > 0; left = next_tick - mw_clock()) {
        lws_sul_schedule(client->context, 0, &client->timer, on_timer, left * 1000);
        lws_service(client->context, 0);
    }
    for (int i = 0; i < client->count; i++) {
        if (client->wires[i].closed)
            return false;
        sim_game_tick(client->wires[i].game, SIM_PER_TICK);
    }
    return true;
}

bool sim_client_settle(sim_client *client)
{
    for (int quiet = 0; quiet < QUIET_TICKS; quiet++) {
        if (!sim_client_tick(client))
            return false;
        for (int i = 0; i < client->count; i++) {
            const sim_game *game = client->wires[i].game;
            if (game->tally.last_work == game->tick ||
                (!game->subscribed && game->tick < CONNECT_TICKS))
                quiet = 0;
        }
    }
    return true;
}

static void dial(sim_client *client, wire *w, int port)
{
    struct lws_client_connect_info info = {.context = client->context,
                                           .address = "127.0.0.1",
                                           .host = "localhost",
                                           .port = port,
                                           .path = "/",
                                           .protocol = PROTOCOL,
                                           .userdata = w,
                                           .pwsi = &w->socket};
    sim_game_connect(w->game, queue_frame, w);
    w->closed = !lws_client_connect_via_info(&info);
}

sim_client *sim_client_connect(sim_game *games, int count, int port)
{
    static const struct lws_protocols protocols[] = {{.name = PROTOCOL, .callback = on_event}, {0}};
    struct lws_context_creation_info info = {.port = CONTEXT_PORT_NO_LISTEN,
                                             .protocols = protocols,
                                             .options = LWS_SERVER_OPTION_DISABLE_IPV6,
                                             .http_proxy_address =
                                                 "", /* or it would take one from the environment */
                                             .gid = MW_SAME_USER,
                                             .uid = MW_SAME_USER,
                                             .fd_limit_per_thread = (unsigned)count + 16};
    sim_client *client = sim_allocate(sizeof *client + (size_t)count * sizeof(wire));
    lws_set_log_level(0, NULL);
    client->context = lws_create_context(&info);
    for (; client->context && client->count < count; client->count++) {
        client->wires[client->count].game = &games[client->count];
        dial(client, &client->wires[client->count], port);
    }
    bool ready = client->context && sim_client_settle(client);
    for (int i = 0; i < count; i++)
        ready &= games[i].subscribed;
    if (ready)
        return client;
    sim_client_free(client);
    return NULL;
}

void sim_client_free(sim_client *client)
{
    if (client && client->context) {
        lws_sul_schedule(client->context, 0, &client->timer, on_timer, LWS_SET_TIMER_USEC_CANCEL);
        lws_context_destroy(client->context);
    }
    for (int i = 0; client && i < client->count; i++) {
        mw_buffer_free(&client->wires[i].incoming);
        for (frame *f = client->wires[i].first, *next; f; f = next) {
            next = f->next;
            free(f);
        }
    }
    free(client);
}

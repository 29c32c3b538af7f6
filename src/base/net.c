#include "base/net.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"

static mw_port_state try_to_bind(const struct addrinfo *where)
{
    int probe = socket(where->ai_family, SOCK_STREAM, 0);
    if (probe < 0)
        return MW_PORT_NO_ADDRESS;
    int yes = 1;
    setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    int cause = bind(probe, where->ai_addr, where->ai_addrlen) == 0 ? 0 : errno;
    close(probe);
    if (cause == EADDRINUSE)
        return MW_PORT_BUSY;
    if (cause == EACCES)
        return MW_PORT_FORBIDDEN;
    return cause ? MW_PORT_NO_ADDRESS : MW_PORT_FREE;
}

mw_port_state mw_port_check(const char *address, int port)
{
    char service[16];
    mw_format(service, sizeof service, "%d", port);
    struct addrinfo hints = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV,
                             .ai_socktype = SOCK_STREAM};
    struct addrinfo *where;
    if (getaddrinfo(address, service, &hints, &where) != 0)
        return MW_PORT_NO_ADDRESS;
    mw_port_state state = try_to_bind(where);
    freeaddrinfo(where);
    return state;
}

static mw_address spell(const struct sockaddr *address, socklen_t size)
{
    static const char ipv4_in_ipv6[] = "::ffff:";
    char text[sizeof(mw_address)] = "";
    getnameinfo(address, size, text, sizeof text, NULL, 0, NI_NUMERICHOST);
    mw_address out;
    mw_copy(out.text, sizeof out.text,
            text + (mw_starts_with(text, ipv4_in_ipv6) ? strlen(ipv4_in_ipv6) : 0));
    return out;
}

int mw_lan_addresses(mw_address *out, int capacity)
{
    struct ifaddrs *all;
    if (getifaddrs(&all) != 0)
        return 0;
    int count = 0;
    for (struct ifaddrs *one = all; one && count < capacity; one = one->ifa_next)
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP)
            out[count++] = spell(one->ifa_addr, sizeof(struct sockaddr_in));
    freeifaddrs(all);
    return count;
}

mw_address mw_peer_address(int socket_id)
{
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    if (getpeername(socket_id, (struct sockaddr *)&peer, &size) != 0)
        return (mw_address){""};
    return spell((struct sockaddr *)&peer, size);
}

bool mw_is_this_machine(mw_address address)
{
    return mw_same(address.text, "127.0.0.1") || mw_same(address.text, "::1");
}

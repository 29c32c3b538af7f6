#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <unistd.h>

#include "base/sockets.h"

void mw_start_sockets(void)
{
}

mw_port_state mw_try_to_bind(const struct addrinfo *where)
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

int mw_lan_addresses(mw_address *out, int capacity)
{
    struct ifaddrs *all;
    if (getifaddrs(&all) != 0)
        return 0;
    int count = 0;
    for (struct ifaddrs *one = all; one && count < capacity; one = one->ifa_next)
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP)
            out[count++] = mw_spell_address(one->ifa_addr, sizeof(struct sockaddr_in));
    freeifaddrs(all);
    return count;
}

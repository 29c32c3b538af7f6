/* net.h - questions about this machine's network that libwebsockets does not answer. */
#ifndef MW_BASE_NET_H
#define MW_BASE_NET_H

#include "base/common.h"

typedef struct {
    char text[48];
} mw_address;

enum { MW_MAX_LAN_ADDRESSES = 4 };

bool mw_is_this_machine(mw_address address);

typedef enum {
    MW_PORT_FREE,
    MW_PORT_BUSY,
    MW_PORT_FORBIDDEN,
    MW_PORT_NO_ADDRESS, /* such as ::1 on a machine without IPv6 */
} mw_port_state;

/* Whether a server could listen there. `address` is numeric, IPv4 or IPv6. */
mw_port_state mw_port_check(const char *address, int port);

/* The IPv4 addresses by which other devices may reach this machine. Returns how many. */
int mw_lan_addresses(mw_address *out, int capacity);

/* The other end of a socket; an IPv4 peer is always in dotted form. */
mw_address mw_peer_address(int socket_id);

#endif

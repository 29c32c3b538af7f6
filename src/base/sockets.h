/* sockets.h - what net.c shares with each system's own half of it. */
#ifndef MW_BASE_SOCKETS_H
#define MW_BASE_SOCKETS_H

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
typedef SOCKET mw_socket;
#else
#include <netdb.h>
#include <sys/socket.h>
typedef int mw_socket;
#endif

#include "base/net.h"

void mw_start_sockets(void);
mw_port_state mw_try_to_bind(const struct addrinfo *where);
mw_address mw_spell_address(const struct sockaddr *address, socklen_t size);

#endif

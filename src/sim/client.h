/* client.h - connects simulated games to a server on this machine, over real sockets. */
#ifndef MW_SIM_CLIENT_H
#define MW_SIM_CLIENT_H

#include "sim/game.h"

typedef struct sim_client sim_client;

/* Connects each game, and waits until the server listens to its chat. NULL if that fails.
 * Borrows the games. */
sim_client *sim_client_connect(sim_game *games, int count, int port);

/* Waits for the next tick and runs it. False if a connection has closed. */
bool sim_client_tick(sim_client *client);

/* Runs the games in real time until the server has left all of them alone for a while.
 * False if a connection closed. */
bool sim_client_settle(sim_client *client);

/* Accepts NULL. */
void sim_client_free(sim_client *client);

#endif

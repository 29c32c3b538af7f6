/* play.h - walking a maze in the terminal. */
#ifndef MW_CLI_PLAY_H
#define MW_CLI_PLAY_H

#include "words/request.h"

/* Returns the exit code. */
int mw_play_request(const mw_request *request);

#endif

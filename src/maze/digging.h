/* digging.h - steps to watch for a maze whose generator is not known. */
#ifndef MW_MAZE_DIGGING_H
#define MW_MAZE_DIGGING_H

#include "maze/maze.h"
#include "maze/trace.h"

/* Records a walk that digs out every passage, depth first. Fails only with MW_ERR_NOMEM. */
mw_status mw_trace_digging(const mw_maze *maze, mw_trace *trace);

#endif

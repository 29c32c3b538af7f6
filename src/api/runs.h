/* runs.h - the mazes that are being played on the page. */
#ifndef MW_API_RUNS_H
#define MW_API_RUNS_H

typedef struct mw_run mw_run;

/* Frees that run and all older ones. Accepts NULL. */
void mw_runs_free(mw_run *run);

#endif

/* progress.h - shows on a terminal that long work goes on. */
#ifndef MW_CLI_PROGRESS_H
#define MW_CLI_PROGRESS_H

/* Shows `doing`, which must stay valid, once the work has taken half a second. */
void mw_progress(const char *doing);

/* Wipes it. Call this before printing anything. */
void mw_progress_end(void);

#endif

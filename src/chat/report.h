/* report.h - what the job's design found, as sentences for its reply. */
#ifndef MW_CHAT_REPORT_H
#define MW_CHAT_REPORT_H

#include "chat/job.h"

/* The solver's steps, the path and its markers. */
void mw_say_solution(mw_job *job);

/* A line for each generator of a comparison, or for each rival solver. */
void mw_say_generator_table(mw_job *job);
void mw_say_solver_table(mw_job *job);

#endif

/* tidy.h - removes the ticking areas and structures that no build needs any more. */
#ifndef MW_CHAT_TIDY_H
#define MW_CHAT_TIDY_H

#include "chat/job.h"

/* Covers every build in the view, so it also clears up after a dropped connection. */
void mw_tidy(mw_job *job, mw_stage *then);

#endif

/* identity.h - which player a request comes from. */
#ifndef MW_API_IDENTITY_H
#define MW_API_IDENTITY_H

#include "api/exchange.h"

/* A guest has the id 0. */
mw_status mw_identify(mw_exchange *x, mw_account *out);

/* Each sets the cookie. */
mw_status mw_remember_player(mw_exchange *x, int id);
mw_status mw_forget_player(mw_exchange *x);

#endif

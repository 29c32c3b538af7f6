#include "chat/names.h"

#include <inttypes.h>

#include "base/os.h"
#include "base/text.h"

mw_token mw_token_new(void)
{
    mw_token token;
    mw_format(token.text, sizeof token.text, "%012" PRIx64, mw_random() >> 16);
    return token;
}

mw_command mw_mark_name(mw_token token)
{
    return mw_command_of("mazewright_%s", token.text);
}

mw_command mw_snapshot_name(const mw_build *build, mw_snapshot snapshot)
{
    return mw_command_of("%s_%s", mw_mark_name(build->token).text,
                         snapshot == MW_BEFORE ? "before" : "after");
}

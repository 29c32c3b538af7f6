#include "chat/hub.h"

#include <string.h>

#include "base/os.h"
#include "base/process.h"

mw_status mw_hub_open(mw_hub *hub, mw_config *config, mw_pool *pool, mw_log log, mw_error *err)
{
    *hub = (mw_hub){.config = config,
                    .pool = pool,
                    .log = log,
                    .program = mw_own_program(),
                    .chance = {mw_random()}};
    mw_path path = mw_path_join(config->records.text, MW_DATABASE_NAME);
    mw_status status = mw_database_open(path.text, &hub->database, err);
    return status == MW_OK ? mw_builds_identity(hub->database, &hub->identity, err) : status;
}

static void log_notes(const mw_hub *hub, const mw_buffer *notes, const char *ending)
{
    for (const char *line = mw_buffer_text(notes); *line;) {
        int length = (int)strcspn(line, "\n");
        mw_log_line(&hub->log, MW_WARNING, "%.*s%s", length, line, ending);
        line += length + (line[length] == '\n');
    }
}

void mw_hub_reload(mw_hub *hub)
{
    mw_config_reload(hub->config);
    if (hub->logged_edition == hub->config->edition)
        return;
    hub->logged_edition = hub->config->edition;
    log_notes(hub, &hub->config->problems, " The last good settings stay in use.");
    log_notes(hub, &hub->config->warnings, "");
}

void mw_hub_close(mw_hub *hub)
{
    mw_database_close(hub->database);
    hub->database = NULL;
}

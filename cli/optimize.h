// --optimize
#ifndef CLI_OPTIMIZE_H
#define CLI_OPTIMIZE_H

#include "command.h"

// Builds the profile's search index, if the options ask for one and the level did not bring it.
cli_status cli_optimize(wend_level *level, const cli_options *options, wend_profile_id profile);

#endif

#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

#include <glib.h>

int main(int count, char** values) {
    // Properties try the same cases on every run, unless RC_PARAMS names another seed.
    g_setenv("RC_PARAMS", "seed=1987 max_success=400", 0);
    return Catch::Session().run(count, values);
}

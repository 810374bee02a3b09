#include "base/path.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/watch.hpp"

#include <fmt/core.h>

namespace ebbing::cli {

void run_export(App& app, const Arguments& arguments) {
    Written written;
    watch("Exporting", [&](Progress& progress) {
        ExportRequest request{.file = to_path(arguments.subject),
                              .deck = arguments.deck,
                              .with_progress = !arguments.without_progress,
                              .force = arguments.force};
        if (arguments.query) {
            request.cards = app.find_cards(*arguments.query);
        }
        written = app.export_notes(request, progress);
    });
    if (arguments.json) {
        return print_json(written);
    }
    say(describe(written, arguments.subject));
}

} // namespace ebbing::cli

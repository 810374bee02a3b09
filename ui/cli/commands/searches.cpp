#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"

#include <fmt/format.h>

namespace ebbing::cli {

void run_searches(App& app, const Arguments& arguments) {
    Fields searches;
    for (const auto& [name, query] : app.saved_searches()) {
        searches.emplace_back(name, query);
    }
    if (arguments.json) {
        return print_json(searches);
    }
    for (const auto& [name, query] : searches) {
        say(fmt::format("{:24} {}", name, query));
    }
    if (searches.empty()) {
        say("No search is saved. `ebbing searches save NAME QUERY` saves one.");
    }
}

void run_save_search(App& app, const Arguments& arguments) {
    app.save_search({arguments.subject, query_of(arguments)});
    run_searches(app, arguments);
}

void run_delete_search(App& app, const Arguments& arguments) {
    app.delete_search(arguments.subject);
    run_searches(app, arguments);
}

} // namespace ebbing::cli

#include "api/places.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/upkeep.hpp"

#include <cstdio>

namespace ebbing::cli {
namespace {

void run(const Arguments& arguments) {
    App app(collection_folder(arguments.data));
    const Command command = arguments.command != nullptr ? arguments.command : run_window;
    command(app, arguments);
    if (std::fflush(stdout) != 0) {
        throw Error("the output could not be written");
    }
    if (!app.has_changed()) {
        return;
    }
    try {
        if (!Upkeep::hand_over(app)) {
            keep_up(app, Upkeep::Moment::rest);
        }
    } catch (const Error& error) {
        complain(std::string("that was saved, but the upkeep after it failed: ") + error.what());
    }
}

} // namespace
} // namespace ebbing::cli

int main(int count, char** values) {
    using namespace ebbing::cli;
    try {
        const std::variant<Arguments, Exit> parsed =
            parse_arguments(ebbing::prepare_process({values, values + count}));
        if (const Exit* exit = std::get_if<Exit>(&parsed)) {
            return static_cast<int>(*exit);
        }
        run(std::get<Arguments>(parsed));
        return static_cast<int>(Exit::success);
    } catch (const ebbing::Damaged& error) {
        complain(std::string(error.what()) + "\n`ebbing recover` rebuilds the collection from the "
                                             "last good backup and all that can still be read.");
    } catch (const ebbing::Error& error) {
        complain(error);
    } catch (const std::bad_alloc&) {
        complain("there is not enough memory for that; nothing was changed");
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return static_cast<int>(Exit::failure);
}

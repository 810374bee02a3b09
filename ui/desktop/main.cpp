#include "api/places.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "desktop/app/application.hpp"
#include "desktop/app/failure.hpp"
#include "desktop/platform/portal.hpp"
#include "desktop/platform/watcher.hpp"
#include "desktop/platform/window.hpp"

#include <cstdio>
#include <future>

namespace ebbing::desktop {
namespace {

std::string safe_words(const std::exception& error) {
    return text::printable(text::valid_utf8(error.what()));
}

Handover run_application(Window& window, Equipment& equipment, const Handover& earlier) {
    const std::jthread watcher = watch_folder(equipment.app.folder());
    Application application(window, equipment, earlier);
    while (application.is_running()) {
        application.step();
    }
    return application.finish();
}

int run(const std::filesystem::path& chosen) {

    const std::filesystem::path folder = collection_folder(chosen);
    const auto equip = [&folder] {
        auto equipment = std::make_unique<Equipment>(App(folder));
        equipment->warm_up();
        return equipment;
    };
    std::future<std::unique_ptr<Equipment>> early;
    Window window([&] { early = std::async(equip); });
    Handover handover;
    while (!window.is_closing()) {
        try {
            const std::unique_ptr<Equipment> equipment = early.valid() ? early.get() : equip();
            handover = run_application(window, *equipment, handover);
        } catch (const Error& error) {
            std::fprintf(stderr, "ebbing: %s\n", safe_words(error).c_str());
            if (window.is_closing()) {
                return 0;
            }
            const std::optional<std::string> outcome = show_failure(window, folder, error);
            if (!outcome) {
                return 1;
            }
            handover.notice = *outcome;
        }
    }
    return 0;
}

} // namespace
} // namespace ebbing::desktop

int main(int count, char** values) {
    using namespace ebbing::desktop;
    try {
        const std::vector<std::string> words = ebbing::prepare_process({values, values + count});
        if (!words.empty() && (words.size() != 2 || words.front() != "--data")) {
            report_without_window(
                "the window takes only --data DIR; `ebbing --help` lists the commands");
            return 2;
        }
        return run(ebbing::to_path(words.empty() ? "" : words.back()));
    } catch (const std::exception& error) {
        report_without_window(safe_words(error));
        return 1;
    }
}

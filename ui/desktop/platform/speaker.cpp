#include "desktop/platform/speaker.hpp"

#include "desktop/platform/sound.hpp"

namespace ebbing::desktop {

void Speaker::play(std::vector<Item> items) {
    thread_.request_stop();
    if (items.empty()) {
        return;
    }
    // The new thread waits for the old, so that the window need not.
    thread_ = std::jthread([earlier = std::move(thread_),
                            items = std::move(items)](const std::stop_token& stop) mutable {
        earlier = {};
        for (const Item& item : items) {
            if (stop.stop_requested()) {
                return;
            }
            if (const auto* speech = std::get_if<Speech>(&item)) {
                say_aloud(*speech, stop);
            } else {
                play_sound(std::get<std::string>(item), stop);
            }
        }
    });
}

} // namespace ebbing::desktop

#include "desktop/screens/parts/study_offers.hpp"

#include "base/text.hpp"
#include "desktop/screens/screens.hpp"

namespace ebbing::desktop {

void draw_study_offers(Shell& shell, const std::vector<StudyOffer>& offers) {
    // These are in the order of the kinds.
    static constexpr std::array keys{"W", "M", "U"};
    constexpr std::size_t longest_label = 32;
    if (offers.empty()) {
        return;
    }
    Buttons offered;
    for (const StudyOffer& offer : offers) {
        offered.push_back({text::shorten(offer.label, longest_label),
                           keys.at(static_cast<std::size_t>(offer.kind)),
                           [&shell, offer] {
                               shell.open(review_screen(shell, Review::of_offer(shell.app, offer)));
                           },
                           Look::plain});
    }
    gap();
    label("Study more");
    buttons(offered, Align::left, theme::row);
}

} // namespace ebbing::desktop

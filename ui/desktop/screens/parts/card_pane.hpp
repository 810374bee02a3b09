#pragma once

#include "api/app.hpp"
#include "desktop/screens/parts/card_view.hpp"

namespace ebbing::desktop {

/// A card, where it is kept, and its history.
class CardPane {
public:
    void show(App& app, std::optional<CardKey> card);
    [[nodiscard]] const std::optional<CardDetails>& details() const { return details_; }
    /// It fills the container.
    void draw(const MenuEntries& menu);

private:
    std::optional<CardDetails> details_;

    std::vector<LogEntry> history_;
    CardPreview preview_;
    bool is_new_card_ = false;
};

} // namespace ebbing::desktop

#pragma once

#include "desktop/app/shell.hpp"

namespace ebbing::desktop {

/// The filters under a search field, and the searches that the user has saved.
class SearchChips {
public:
    explicit SearchChips(Shell& shell) : shell_(shell) { refresh(); }

    void refresh() { saved_ = shell_.app.saved_searches(); }
    /// `search` gets the query that a click asks for.
    void draw(const std::string& query, const std::function<void(const std::string&)>& search);

private:
    void ask_name(const std::string& query);
    [[nodiscard]] Button forgetting(const std::string& name);

    Shell& shell_;
    std::vector<SavedSearch> saved_;
    /// The saved search whose menu is open.
    std::string in_menu_;
};

} // namespace ebbing::desktop

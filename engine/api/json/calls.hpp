#pragma once

#include "api/editor.hpp"
#include "api/json/values.hpp"
#include "api/mock.hpp"
#include "api/preview.hpp"
#include "api/review.hpp"
#include "api/upkeep.hpp"

namespace ebbing::json {

/// Holds what lasts from one call to the next, and the calls by their names.
struct Calls {
    using Call = Json (*)(Calls&, const Json&);

    explicit Calls(App opened) : app(std::move(opened)) {}

    App app;
    std::map<std::string_view, Call> by_name;
    Progress progress;
    Upkeep upkeep;
    std::optional<Review> review;
    /// The arguments that began the review. While the page gives the same, it goes on.
    Json review_source;
    std::optional<Mock> mock;
    std::optional<Editor> editor;
    std::optional<Preview> preview;
    /// The preview's rows stay in this order while they are being mended.
    std::vector<std::size_t> preview_order;
};

// Each of these adds the calls on one subject.
void add_study_calls(Calls& calls);
void add_exam_calls(Calls& calls);
void add_note_calls(Calls& calls);
void add_import_calls(Calls& calls);
void add_collection_calls(Calls& calls);

/// Returns a flow that must have been begun. Throws Error if it has not, as after a restart.
template <typename Flow>
[[nodiscard]] Flow& begun(std::optional<Flow>& flow) {
    if (!flow) {
        throw Error("that was interrupted; open it again");
    }
    return *flow;
}

} // namespace ebbing::json

#pragma once

#include "api/app.hpp"

namespace ebbing {

namespace json {
struct Calls;
} // namespace json

/// Offers an App and its flows to the browser's page, as calls whose arguments and results are
/// JSON. The form is internal: ui/web/src/engine/calls.ts describes it.
class JsonApp {
public:
    explicit JsonApp(App app);
    JsonApp(const JsonApp&) = delete;
    JsonApp& operator=(const JsonApp&) = delete;
    ~JsonApp();

    /// Returns `{"value": …}`, or `{"error": {"code": …, "message": …}}` if the call failed.
    [[nodiscard]] std::string call(std::string_view name, std::string_view arguments);

private:
    std::unique_ptr<json::Calls> calls_;
};

} // namespace ebbing

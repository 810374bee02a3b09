#pragma once

#include "model/lesson.hpp"

#include <functional>
#include <optional>

namespace ebbing::desktop {

/// The bar with which the user says what one line of a source is.
class LineBar {
public:
    /// It gets the line's kind, and whether lines like it are of that kind too.
    using Teach = std::function<void(importing::LineKind, bool)>;

    /// Opens the bar on a line of a text that has this many.
    void open(int line, int lines);
    void close() { line_.reset(); }
    /// There is no line while the bar is closed.
    [[nodiscard]] std::optional<int> line() const { return line_; }

    void draw(const Teach& teach);

private:
    std::optional<int> line_;
    int lines_ = 0;
    bool applies_to_like_ = true;
};

} // namespace ebbing::desktop

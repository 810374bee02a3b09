#pragma once

#include "desktop/toolkit/text_field.hpp"
#include "model/read_options.hpp"

namespace ebbing::desktop {

/// The fields with which a user overrides how a source is read.
class ReadOptionsForm {
public:
    /// Throws Error if a field holds something that it cannot.
    [[nodiscard]] importing::ReadOptions options() const;
    void set_encoding(std::string_view name) { encoding_.reset(name); }
    void focus() { format_.focus(); }
    void draw();

private:
    TextField format_;
    TextField separator_;
    TextField columns_;
    TextField first_key_;
    TextField encoding_;
    TextField chapter_;
};

} // namespace ebbing::desktop

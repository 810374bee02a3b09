#pragma once

#include <memory>
#include <string_view>

// NOLINTNEXTLINE(readability-identifier-naming): PCRE2's own name.
struct pcre2_real_code_8;

namespace ebbing {

/// A regular expression in Perl's syntax, over Unicode text. It ignores case.
class Regex {
public:
    /// Throws Error, saying what is wrong, if the pattern is malformed.
    explicit Regex(std::string_view pattern);

    /// Says whether it matches any part of the text. Throws Error if that takes too long to tell.
    [[nodiscard]] bool operator()(std::string_view text) const;

private:
    std::shared_ptr<pcre2_real_code_8> code_;
};

} // namespace ebbing

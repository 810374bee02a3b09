#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace ebbing::desktop {

/// Runs a program on the search path, with no shell, and returns what it prints. `input` is its
/// standard input, in which it can seek. The result is unset if the program is missing, fails, or
/// is stopped.
[[nodiscard]] std::optional<std::string> output_of(const std::vector<std::string>& command,
                                                   std::string_view input = {},
                                                   const std::stop_token& stop = {});

} // namespace ebbing::desktop

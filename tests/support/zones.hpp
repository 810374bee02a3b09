#pragma once

#include "model/time.hpp"

#include <string>

namespace ebbing::test {

/// One of a few zones, such as "Europe/Berlin", whatever `TZ` says.
[[nodiscard]] TimeZone named_zone(const std::string& name);

} // namespace ebbing::test

#pragma once

#include "import/banks/assemble.hpp"
#include "model/read_options.hpp"

namespace ebbing::importing::banks {

/// Resolves the keys of a bank's choice notes from all their evidence. Returns the questions to ask
/// about signs and labels that behave like keys.
std::vector<SignQuery> resolve_keys(const Bank& bank, std::vector<Assembly>& assemblies);

} // namespace ebbing::importing::banks

#pragma once

#include "import/banks/bank.hpp"
#include "import/keys/evidence.hpp"

namespace ebbing::importing::banks {

/// An assembly is a note with all that its lines say of its key, before the key is resolved.
struct Assembly {
    Note note;
    /// Holds what key lines and lists of keys say.
    std::vector<Evidence> stated;
    /// Holds what lines with unknown labels say, by the signs that a lesson calls those labels.
    std::map<std::string, Evidence> guessed;
};

[[nodiscard]] Assembly assemble(const Bank& bank, const Cut& cut,
                                const std::vector<const KeyEntry*>& listed);

} // namespace ebbing::importing::banks

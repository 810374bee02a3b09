#pragma once

#include "base/error.hpp"

#include <string>

namespace ebbing {

/// Runs `work`, which reads another copy's file. Damage in that file becomes a plain Error that
/// starts with `subject`, so that nobody takes it for damage to this collection.
template <typename Work>
auto naming_damage(const std::string& subject, const Work& work) {
    try {
        return work();
    } catch (const Damaged& error) {
        if (error.is_own) {
            throw;
        }
        throw Error(subject + ": " + error.what());
    }
}

} // namespace ebbing

#include "platform/temporary_folder.hpp"

#include "platform/platform.hpp"

#include <fmt/core.h>

#include <random>

namespace ebbing {

TemporaryFolder::TemporaryFolder() {
    std::random_device entropy;
    do {
        path_ = std::filesystem::absolute(temporary_folder()) /
                fmt::format("ebbing-{:08x}{:08x}", entropy(), entropy());
    } while (!std::filesystem::create_directory(path_));
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace ebbing

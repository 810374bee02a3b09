#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace ebbing {

/// A hash of bytes that come a piece at a time.
class Checksum {
public:
    enum class Kind { sha1, sha256 };

    explicit Checksum(Kind kind);
    void add(std::string_view bytes);
    /// In lower-case hexadecimal. Nothing can be added afterwards.
    [[nodiscard]] std::string finish();

private:
    std::unique_ptr<void, void (*)(void*)> state_;
};

} // namespace ebbing

#pragma once

#include "exchange/files.hpp"

#include <filesystem>
#include <functional>
#include <list>
#include <memory>
#include <string>

struct zip;

namespace ebbing::exchange {

/// Writes a zip file. Nothing is read or written until `save`, and then one part at a time. Every
/// function throws Error.
class ArchiveWriter {
public:
    explicit ArchiveWriter(std::filesystem::path file);
    ArchiveWriter(const ArchiveWriter&) = delete;
    ArchiveWriter& operator=(const ArchiveWriter&) = delete;
    ~ArchiveWriter();

    void add_file(const std::string& name, const std::filesystem::path& file);
    /// Stored as it is, since pictures and sounds do not shrink.
    void add(const std::string& name, std::function<std::string()> load);
    /// Replaces the file whole or not at all.
    void save();

private:
    struct Part;

    [[noreturn]] void fail() const;

    std::filesystem::path file_;
    PartialFile partial_;
    std::list<Part> parts_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
};

} // namespace ebbing::exchange

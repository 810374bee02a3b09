#include "anki/archive_writer.hpp"

#include "base/error.hpp"
#include "base/path.hpp"
#include "platform/files.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <utility>

namespace ebbing::anki {

struct ArchiveWriter::Part {
    std::function<std::string()> load;
    std::string bytes;
    std::size_t done = 0;
    /// An exception cannot pass through libzip.
    std::exception_ptr failure;

    static zip_int64_t serve(void* self, void* data, zip_uint64_t size, zip_source_cmd_t command) {
        Part& part = *static_cast<Part*>(self);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_READABLE;
        case ZIP_SOURCE_STAT:
            return part.open(static_cast<zip_stat_t*>(data));
        case ZIP_SOURCE_OPEN:
            return part.open(nullptr);
        case ZIP_SOURCE_READ: {
            const std::size_t copied = part.bytes.copy(static_cast<char*>(data),
                                                       static_cast<std::size_t>(size), part.done);
            part.done += copied;
            return static_cast<zip_int64_t>(copied);
        }
        case ZIP_SOURCE_CLOSE:
            // Swapping frees the memory, which `clear` would keep.
            std::string().swap(part.bytes);
            return 0;
        case ZIP_SOURCE_ERROR:
            return zip_error_to_data(&part.error, data, size);
        default:
            return 0;
        }
    }

    /// Loads the bytes once, and puts their size in `facts` unless that is null. With its size
    /// known beforehand, an entry needs no 64-bit extension, which some readers lack.
    zip_int64_t open(zip_stat_t* facts) {
        try {
            if (load) {
                bytes = std::exchange(load, nullptr)();
                length = bytes.size();
            }
        } catch (const std::exception&) {
            failure = std::current_exception();
            return -1;
        }
        if (facts == nullptr) {
            return 0;
        }
        zip_stat_init(facts);
        facts->size = length;
        facts->valid |= ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    }

    std::size_t length = 0;
    zip_error_t error{ZIP_ER_READ};
};

/// Lets libzip write straight into our file. Left to itself it would make a temporary file of its
/// own, which a kill would leave behind.
struct ArchiveWriter::Output {
    PartialFile& file;
    zip_uint64_t position = 0;
    zip_uint64_t length = 0;
    /// An exception cannot pass through libzip.
    std::exception_ptr failure;
    zip_error_t error{ZIP_ER_WRITE};

    static zip_int64_t serve(void* self, void* data, zip_uint64_t size, zip_source_cmd_t command) {
        Output& output = *static_cast<Output*>(self);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_WRITABLE;
        case ZIP_SOURCE_STAT:
            zip_stat_init(static_cast<zip_stat_t*>(data));
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_WRITE:
            return output.write({static_cast<const char*>(data), static_cast<std::size_t>(size)});
        case ZIP_SOURCE_SEEK_WRITE:
            output.position = zip_source_seek_compute_offset(output.position, output.length, data,
                                                             size, &output.error);
            return 0;
        case ZIP_SOURCE_TELL_WRITE:
            return static_cast<zip_int64_t>(output.position);
        case ZIP_SOURCE_ERROR:
            return zip_error_to_data(&output.error, data, size);
        default:
            return 0;
        }
    }

    zip_int64_t write(std::string_view bytes) {
        try {
            file.write_at(position, bytes);
        } catch (const std::exception&) {
            failure = std::current_exception();
            return -1;
        }
        position += bytes.size();
        length = std::max(length, position);
        return std::ssize(bytes);
    }
};

ArchiveWriter::ArchiveWriter(PartialFile& file)
    : output_(std::make_unique<Output>(Output{file})),
      zip_(zip_open_from_source(zip_source_function_create(Output::serve, output_.get(), nullptr),
                                ZIP_TRUNCATE, nullptr),
           zip_discard) {
    if (!zip_) {
        throw std::bad_alloc();
    }
}

ArchiveWriter::~ArchiveWriter() = default;

void ArchiveWriter::fail() const {
    for (const Part& part : parts_) {
        if (part.failure) {
            std::rethrow_exception(part.failure);
        }
    }
    if (output_->failure) {
        std::rethrow_exception(output_->failure);
    }
    throw Error(fmt::format("the package cannot be written: {}", zip_strerror(zip_.get())));
}

void ArchiveWriter::add_file(const std::string& name, const std::filesystem::path& file) {
    constexpr zip_uint32_t quick_level = 1;
    const zip_int64_t index = zip_file_add(
        zip_.get(), name.c_str(), zip_source_file(zip_.get(), path_text(file).c_str(), 0, 0), 0);
    if (index < 0 ||
        zip_set_file_compression(zip_.get(), index, ZIP_CM_DEFLATE, quick_level) != 0) {
        fail();
    }
}

void ArchiveWriter::add(const std::string& name, std::function<std::string()> load) {
    parts_.push_back({std::move(load)});
    const zip_int64_t index = zip_file_add(
        zip_.get(), name.c_str(), zip_source_function(zip_.get(), Part::serve, &parts_.back()), 0);
    if (index < 0 || zip_set_file_compression(zip_.get(), index, ZIP_CM_STORE, 0) != 0) {
        fail();
    }
}

void ArchiveWriter::finish(const std::string& comment) {
    zip_set_archive_comment(zip_.get(), comment.data(), static_cast<zip_uint16_t>(comment.size()));
    if (zip_close(zip_.get()) != 0) {
        fail();
    }
    // A successful `zip_close` has already freed the archive.
    std::ignore = zip_.release();
}

} // namespace ebbing::anki

#include "sync/pack.hpp"

#include "base/checksum.hpp"
#include "base/limits.hpp"
#include "base/overloaded.hpp"
#include "base/owned.hpp"
#include "platform/files.hpp"
#include "store/transfer/row_kinds.hpp"

#include <fmt/core.h>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>
#include <zstd.h>

#include <fstream>

namespace ebbing {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view pack_magic = "EbbSync\n";

constexpr std::int64_t most_needs = 100'000;
constexpr std::size_t piece_size = std::size_t{1} << 17U;

struct Field {
    enum : protozero::pbf_tag_type { kind = 1, null, integer, words, bytes };
};

[[noreturn]] void refuse_pack(std::string_view cause) {
    throw Damaged(fmt::format("it is not a sync file as Ebbing writes them ({})", cause));
}

std::string take_bytes(std::istream& stream, std::size_t count) {
    std::string bytes(count, '\0');
    stream.read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

/// Reads one number of a header, which is encoded as a record id is.
std::int64_t take_header_number(std::istream& stream) {
    const RecordIds number = record_ids(take_bytes(stream, sizeof(RecordId)));
    if (number.empty()) {
        refuse_pack("its header is cut short");
    }
    return static_cast<std::int64_t>(number.front());
}

PackHeader take_header(std::istream& stream) {
    if (take_bytes(stream, pack_magic.size()) != pack_magic) {
        refuse_pack("its header is missing");
    }
    PackHeader header{.format = take_header_number(stream)};
    if (header.format > PackHeader{}.format) {
        throw Damaged("it was written by a newer Ebbing. Update Ebbing on this machine");
    }
    header.writer = RecordId{take_header_number(stream)};
    header.head = RecordId{take_header_number(stream)};
    if (header.format > 1) {
        header.erasures = take_header_number(stream);
    }
    const std::int64_t count = take_header_number(stream);
    if (count < 0 || count > most_needs) {
        refuse_pack("its header is wrong");
    }
    header.needs =
        record_ids(take_bytes(stream, static_cast<std::size_t>(count) * sizeof(RecordId)));
    return header;
}

/// Appends the row to `bytes` as a protocol buffer message, with its length before it.
void encode_row(const Row& row, std::string& bytes) {
    std::string message;
    protozero::pbf_writer writer(message);
    writer.add_uint64(Field::kind, row.kind);
    for (const Cell& cell : row.cells) {
        std::visit(Overloaded{[&](std::monostate) { writer.add_bool(Field::null, true); },
                              [&](std::int64_t one) { writer.add_sint64(Field::integer, one); },
                              [&](const std::string& one) { writer.add_string(Field::words, one); },
                              [&](const Bytes& one) { writer.add_bytes(Field::bytes, one.value); }},
                   cell);
    }
    bytes += to_bytes({RecordId{std::ssize(message)}});
    bytes += message;
}

Row decode_row(std::string_view bytes) {
    constexpr std::size_t most_cells = 64;
    Row row;
    protozero::pbf_reader reader(bytes.data(), bytes.size());
    while (reader.next()) {
        using protozero::pbf_wire_type;
        using protozero::tag_and_type;
        switch (reader.tag_and_type()) {
        case tag_and_type(Field::kind, pbf_wire_type::varint):
            row.kind = reader.get_uint32();
            break;
        case tag_and_type(Field::null, pbf_wire_type::varint):
            reader.skip();
            row.cells.emplace_back();
            break;
        case tag_and_type(Field::integer, pbf_wire_type::varint):
            row.cells.emplace_back(reader.get_sint64());
            break;
        case tag_and_type(Field::words, pbf_wire_type::length_delimited):
            row.cells.emplace_back(reader.get_string());
            break;
        case tag_and_type(Field::bytes, pbf_wire_type::length_delimited):
            row.cells.emplace_back(Bytes{reader.get_string()});
            break;
        default:
            refuse_pack("a row has an unknown field");
        }
        if (row.cells.size() > most_cells) {
            refuse_pack("a row is too long");
        }
    }
    return row;
}

} // namespace

std::size_t decode_rows(std::string_view bytes, const RowSink& sink) {
    constexpr std::size_t prefix = sizeof(RecordId);
    std::size_t used = 0;
    while (bytes.size() - used >= prefix) {
        const auto stated =
            static_cast<std::uint64_t>(record_ids(bytes.substr(used, prefix)).front());
        if (stated > limits::sync_row) {
            refuse_pack("a row is too long");
        }
        const auto size = static_cast<std::size_t>(stated);
        if (size > bytes.size() - used - prefix) {
            break;
        }
        try {
            sink(decode_row(bytes.substr(used + prefix, size)));
        } catch (const protozero::exception& error) {
            refuse_pack(error.what());
        }
        used += prefix + size;
    }
    return used;
}

std::string write_pack(PartialFile& file, const PackHeader& header,
                       const std::function<void(const RowSink&)>& send) {
    Checksum hash(Checksum::Kind::sha256);
    const auto put = [&](std::string_view bytes) {
        file.append(bytes);
        hash.add(bytes);
    };
    put(std::string(pack_magic) +
        to_bytes({RecordId{header.format}, header.writer, header.head, RecordId{header.erasures},
                  RecordId{std::ssize(header.needs)}}) +
        to_bytes(header.needs));
    const Owned<ZSTD_CCtx, ZSTD_freeCCtx> context(ZSTD_createCCtx());
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string waiting;
    std::string packed(ZSTD_CStreamOutSize(), '\0');
    const auto flush = [&](ZSTD_EndDirective how) {
        ZSTD_inBuffer in{waiting.data(), waiting.size(), 0};
        bool is_done = false;
        while (!is_done) {
            ZSTD_outBuffer out{packed.data(), packed.size(), 0};
            const std::size_t left = ZSTD_compressStream2(context.get(), &out, &in, how);
            if (ZSTD_isError(left) != 0) {
                throw Error(
                    fmt::format("a sync file cannot be packed: {}", ZSTD_getErrorName(left)));
            }
            put({packed.data(), out.pos});
            is_done = how == ZSTD_e_end ? left == 0 : in.pos == in.size;
        }
        waiting.clear();
    };
    send([&](const Row& row) {
        encode_row(row, waiting);
        if (waiting.size() >= piece_size) {
            flush(ZSTD_e_continue);
        }
    });
    flush(ZSTD_e_end);
    return hash.finish();
}

bool is_pack(const fs::path& file) {
    return read_part(file, 0, pack_magic.size()) == pack_magic;
}

std::optional<bool> is_whole_pack(const fs::path& file, Progress& progress) {
    const std::string hash = checksum_of(file, Checksum::Kind::sha256, progress);
    return hash.empty() ? std::nullopt : std::optional(hash == file.stem());
}

PackHeader read_pack_header(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);
    return take_header(stream);
}

void read_pack(const fs::path& file, const RowSink& sink, Progress& progress) {
    std::error_code ignored;
    const std::uintmax_t size = fs::file_size(file, ignored);
    std::ifstream stream(file, std::ios::binary);
    const bool is_format_1 = take_header(stream).format == 1;
    const RowSink upgrading_sink = [&](const Row& row) {
        sink(store::upgraded_from_format_1(row));
    };
    const Owned<ZSTD_DCtx, ZSTD_freeDCtx> context(ZSTD_createDCtx());
    std::string unpacked;
    std::string piece(ZSTD_DStreamOutSize(), '\0');
    // Zstandard sets this to 0 when it has reached the end of a frame.
    std::size_t lacking = 1;
    std::size_t done = 0;
    std::uint64_t total = 0;
    const std::uint64_t most_unpacked =
        std::max<std::uint64_t>(limits::suspect_package, size * limits::package_ratio);
    while (true) {
        const std::string packed = take_bytes(stream, piece_size);
        if (packed.empty()) {
            break;
        }
        ZSTD_inBuffer in{packed.data(), packed.size(), 0};
        while (in.pos < in.size) {
            progress.report(done + in.pos, size);
            ZSTD_outBuffer out{piece.data(), piece.size(), 0};
            lacking = ZSTD_decompressStream(context.get(), &out, &in);
            if (ZSTD_isError(lacking) != 0) {
                refuse_pack(ZSTD_getErrorName(lacking));
            }
            total += out.pos;
            if (total > most_unpacked) {
                refuse_pack("it unpacks to far more than its size");
            }
            unpacked.append(piece, 0, out.pos);
            const std::size_t used = decode_rows(unpacked, is_format_1 ? upgrading_sink : sink);
            unpacked.erase(0, used);
        }
        done += packed.size();
    }
    if (lacking != 0 || !unpacked.empty()) {
        refuse_pack("it ends too soon");
    }
}

} // namespace ebbing

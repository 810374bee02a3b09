#include "export/write.hpp"

#include "anki/conversion.hpp"
#include "base/error.hpp"
#include "base/escapes.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "content/media_names.hpp"
#include "export/formats.hpp"
#include "import/export_stamp.hpp"
#include "platform/files.hpp"

#include <fmt/format.h>

#include <set>

namespace ebbing::exporting {
namespace {

namespace fs = std::filesystem;
using importing::Format;

Format format_of(const fs::path& file) {
    const std::map<std::string, Format> formats{{"md", Format::deck},   {"markdown", Format::deck},
                                                {"csv", Format::table}, {"tsv", Format::table},
                                                {"json", Format::json}, {"gift", Format::gift}};
    const auto found = formats.find(extension_of(file));
    if (found == formats.end()) {
        throw Error(fmt::format(
            "{}: the name must end in .apkg, .md, .csv, .tsv, .json or .gift, to choose a format",
            path_text(file)));
    }
    return found->second;
}

/// Manages the folder of pictures beside an export. The destructor removes whatever was added,
/// unless `keep` was called.
class PictureFolder {
public:
    explicit PictureFolder(const fs::path& file) : folder_(file.parent_path() / picture_prefix) {}
    PictureFolder(const PictureFolder&) = delete;
    PictureFolder& operator=(const PictureFolder&) = delete;

    ~PictureFolder() {
        std::error_code ignored;
        for (auto made = made_.rbegin(); made != made_.rend(); ++made) {
            fs::remove(*made, ignored);
        }
    }

    /// Saves a picture and returns its name in the folder. The name gets a number if a different
    /// file has it already.
    std::string add(const std::string& name, const std::string& bytes) {
        // If the folder cannot be made, saving reports why.
        std::error_code ignored;
        if (fs::create_directory(folder_, ignored)) {
            made_.push_back(folder_);
        }
        const fs::path wanted = to_path(portable_name(name.substr(name.rfind('/') + 1)));
        fs::path file = folder_ / wanted;
        for (int count = 2; is_taken(file); ++count) {
            if (read_part(file, 0, bytes.size() + 1) == bytes) {
                return path_text(file.filename());
            }
            file = folder_ / to_path(fmt::format("{}-{}{}", path_text(wanted.stem()), count,
                                                 path_text(wanted.extension())));
        }
        names_.insert(text::folded(path_text(file)));
        save_file(file, bytes);
        made_.push_back(file);
        return path_text(file.filename());
    }

    void keep() { made_.clear(); }

private:
    /// Names that differ only in case would be one file once the export is copied to Windows.
    [[nodiscard]] bool is_taken(const fs::path& file) const {
        std::error_code ignored;
        return fs::exists(fs::symlink_status(file, ignored)) ||
               names_.contains(text::folded(path_text(file)));
    }

    fs::path folder_;
    std::set<std::string> names_;

    std::vector<fs::path> made_;
};

/// Escapes a name so that it can stand between the brackets of a Markdown picture.
std::string as_address(std::string name) {
    for (const auto& [sign, escape] :
         {std::pair{"%", "%25"}, {" ", "%20"}, {"(", "%28"}, {")", "%29"}}) {
        name = text::replace_all(name, sign, escape);
    }
    return name;
}

} // namespace

bool holds_history(const fs::path& file) {
    return extension_of(file) == "apkg" || format_of(file) == Format::json;
}

Written write_as(Format format, const ExportNotes& notes, std::string_view stamp) {
    switch (format) {
    case Format::table:
        return write_table(notes, ',', stamp);
    case Format::json:
        return write_json(notes, stamp);
    case Format::gift:
        return write_gift(notes, stamp);
    default:
        return write_deck(notes, stamp);
    }
}

Written write_file(const fs::path& file, ExportNotes notes, const MediaSource& media,
                   std::string_view stamp) {
    const Format format = format_of(file);
    PictureFolder pictures(file);
    const auto save_picture = [&](std::string_view name) {
        const std::optional<std::string> bytes = media(name);
        if (!bytes) {
            return std::string(name);
        }
        return std::string(picture_prefix) +
               as_address(pictures.add(text::percent_decoded(name), *bytes));
    };
    bool has_templates = false;
    for (ExportNote& one : notes) {
        if (one.note.kind == NoteKind::templated) {
            one.note = anki::flattened(one.note);
            has_templates = true;
        }
        if (format != Format::gift || one.note.kind != NoteKind::cloze) {
            rename_pictures(one.note, save_picture);
        }
    }
    Written written = extension_of(file) == "tsv" ? write_table(notes, '\t', stamp)
                                                  : write_as(format, notes, stamp);
    if (written.notes == 0) {
        throw Error(fmt::format("{}: this format cannot hold {}, so there is nothing to write",
                                path_text(file), text::join(written.losses, " or ")));
    }
    if (has_templates) {
        written.losses.emplace_back(
            "Anki's note types and the cards that they make, which .apkg keeps");
    }
    PartialFile partial(file.parent_path());
    partial.append(written.text);
    seal_and_keep(partial, file);
    pictures.keep();
    return written;
}

void seal_and_keep(PartialFile& partial, const fs::path& file) {
    if (const std::optional<importing::ExportStamp> stamp = importing::read_stamp(partial.path())) {
        partial.write_at(stamp->checksum_offset, importing::checksum_for(partial.path(), *stamp));
    }
    partial.keep_as(file.filename());
}

} // namespace ebbing::exporting

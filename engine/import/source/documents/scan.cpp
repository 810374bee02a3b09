#include "import/source/documents/scan.hpp"

#include "base/error.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "content/media.hpp"
#include "import/source/documents/poppler.hpp"
#include "platform/files.hpp"
#include "platform/temporary_folder.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::importing {
namespace {

std::string run_tesseract(std::vector<std::string> arguments) {
    constexpr std::size_t longest_quoted_error = 120;
    arguments.insert(arguments.begin(), "tesseract");
    const std::optional<ProgramResult> result = run_program(std::move(arguments));
    if (!result) {
        throw Error(
            fmt::format("it is a picture of text, and reading one needs the program tesseract ({})",
                        how_to_install("Tesseract", "tesseract-ocr")),
            ErrorCode::needs_program);
    }
    if (!result->succeeded) {
        throw Error(fmt::format(
            "the picture cannot be read ({})",
            text::shorten(text::one_line(text::valid_utf8(result->errors)), longest_quoted_error)));
    }
    return result->output;
}

/// Returns the languages that are installed, as Tesseract wants them: "deu+eng". Each one slows it
/// down, so only the first few are used.
std::string installed_languages() {
    constexpr std::size_t most_languages = 4;
    const std::string listing = run_tesseract({"--list-langs"});
    std::vector<std::string> languages;
    for (const std::string_view line : text::words(listing, "\r\n")) {
        if (!text::contains(line, " ") && line != "osd") {
            languages.emplace(line == "eng" ? languages.begin() : languages.end(), line);
        }
    }
    languages.resize(std::min(languages.size(), most_languages));
    return text::join(languages, "+");
}

std::string recognise_files(const std::vector<std::filesystem::path>& files) {
    const std::string languages = installed_languages();
    std::string recognised;
    for (const std::filesystem::path& file : files) {
        // Read as one column, a page keeps its options' letters beside their texts.
        recognised += run_tesseract({path_text(file), "stdout", "-l", languages, "--psm", "6"});
    }
    if (text::letters(recognised).empty()) {
        throw Error("it is a picture in which no text was recognised");
    }
    return recognised;
}

} // namespace

bool is_scannable_picture(std::string_view bytes) {
    using namespace std::string_view_literals;
    return text::is_listed(media_kind(bytes), " png jpg webp ") || bytes.starts_with("II*\0"sv) ||
           bytes.starts_with("MM\0*"sv);
}

std::string recognise_picture(std::string_view bytes) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder.path() / "picture";
    save_file(file, bytes);
    return recognise_files({file});
}

std::string recognise_pdf(std::string_view bytes) {
    const TemporaryFolder folder;
    PartialFile input(temporary_folder());
    input.append(bytes);
    // Scaled to this many pixels, a page has about 200 to the inch.
    run_poppler({"pdftoppm", "-scale-to", "2400", "-gray", "-png",
                 path_text(std::filesystem::absolute(input.path())),
                 path_text(folder.path() / "page")});
    std::vector<std::filesystem::path> pages(std::filesystem::directory_iterator(folder.path()),
                                             {});
    std::ranges::sort(pages);
    return recognise_files(pages);
}

} // namespace ebbing::importing

#pragma once

#include "base/text.hpp"
#include "import/source/styles.hpp"
#include "model/read_options.hpp"

#include <map>
#include <string>
#include <vector>

namespace ebbing::importing {

/// Maps the name that notes use for a picture to the picture's bytes.
using Media = std::map<std::string, std::string, std::less<>>;

struct Sheet {
    std::string name;
    /// The text holds the sheet's cells, separated by tabs.
    std::string text;
};

/// A source is a file's content in the form that the readers share, whatever its type was.
struct Source {
    /// This is the text that the preview shows. A document's is its Markdown.
    std::string text;
    /// This has the same lines as `text`, with Org, reStructuredText or HTML tags converted.
    StyledText markdown;
    /// Says that the text is the file's own, so that it may be a table, a tree or a deck.
    bool is_verbatim = false;
    /// This is the file's extension in lower case, without its dot.
    std::string extension;
    /// The text was recognised in a picture, so it may hold misread letters.
    bool is_scan = false;
    /// Holds the scripts of a web page, one after another.
    std::string scripts;
    std::vector<Sheet> sheets;
    Media pictures;
    [[nodiscard]] bool is_program() const {
        return text::is_listed(extension, " js jsx ts tsx mjs ");
    }
};

/// Makes a source of a file's bytes, which are told apart by their content. The extension only
/// tips the balance. Throws Error if they are empty, or neither text nor a known kind of document.
[[nodiscard]] Source load_source(std::string_view bytes, std::string_view extension,
                                 const ReadOptions& options);

/// Makes a source of text that is decoded already.
[[nodiscard]] Source text_source(std::string text, std::string_view extension,
                                 const ReadOptions& options);

} // namespace ebbing::importing

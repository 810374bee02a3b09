#include "exchange/documents/pdf.hpp"

#include "exchange/files.hpp"
#include "model/error.hpp"
#include "model/owned.hpp"
#include "model/text.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <array>
#include <map>

namespace ebbing::exchange {
namespace {

std::string run_pdftotext(std::string_view bytes) {
    PartialFile input;
    input.append(bytes);
    std::string path = std::filesystem::absolute(input.path());
    std::array<std::string, 5> words{"pdftotext", "-layout", "-enc", "UTF-8", "-"};
    std::array<char*, 7> arguments{words[0].data(), words[1].data(), words[2].data(),
                                   words[3].data(), path.data(),     words[4].data(),
                                   nullptr};
    gchar* out = nullptr;
    gchar* errors = nullptr;
    int status = 0;
    const bool ran = g_spawn_sync(nullptr, arguments.data(), nullptr, G_SPAWN_SEARCH_PATH, nullptr,
                                  nullptr, &out, &errors, &status, nullptr) != 0;
    const Owned<gchar, g_free> output(out);
    const Owned<gchar, g_free> complaint(errors);
    if (!ran) {
        throw Error("reading a PDF needs the program pdftotext (Debian: poppler-utils)");
    }
    if (status != 0) {
        throw Error(fmt::format("the PDF cannot be read ({})",
                                text::shorten(text::one_line(text::valid_utf8(errors)), 120)));
    }
    return text::valid_utf8(out);
}

std::string without_digits(std::string_view line) {
    std::string out = text::one_line(line);
    std::erase_if(out, text::is_digit);
    return out;
}

} // namespace

std::string pdf_to_text(std::string_view bytes) {
    const std::string whole = run_pdftotext(bytes);
    std::vector<std::vector<std::string_view>> pages;
    std::map<std::string, std::size_t> at_edges;
    std::map<std::string, std::size_t> anywhere;
    for (const std::string_view page : text::split(whole, "\f")) {
        if (!text::trim(page).empty()) {
            const auto& lines = pages.emplace_back(text::split(text::trim(page), "\n"));
            ++at_edges[without_digits(lines.front())];
            ++at_edges[without_digits(lines.back())];
            for (const std::string_view line : lines) {
                ++anywhere[without_digits(line)];
            }
        }
    }
    if (pages.empty()) {
        throw Error(
            "the PDF holds pictures of pages but no text; run it through text recognition first");
    }
    std::string out;
    for (const auto& lines : pages) {
        for (const std::string_view& line : lines) {
            const std::string shape = without_digits(line);
            const bool runs = (&line == &lines.front() || &line == &lines.back()) &&
                              at_edges[shape] > 1 && at_edges[shape] * 2 > pages.size() &&
                              (shape.empty() || anywhere[shape] == at_edges[shape]);
            out += runs ? fmt::format("<!-- {} -->\n", text::one_line(line))
                        : fmt::format("{}\n", line);
        }
    }
    return out;
}

} // namespace ebbing::exchange

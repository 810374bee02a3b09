#include "content/anki/template.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "content/blank_marks.hpp"
#include "content/cloze.hpp"
#include "content/html/reader.hpp"
#include "content/html/tree.hpp"
#include "model/deck.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace ebbing::anki {
namespace {

/// Limits a side's size, since a template can repeat a large field any number of times.
constexpr std::size_t largest_side = std::size_t{16} << 20U;

/// Turns each `base[reading]` into ruby, or for "kanji" and "kana" into one of its parts.
std::string with_readings(std::string_view field, std::string_view filter) {
    const std::string source = text::replace_all(field, "&nbsp;", " ");
    std::string out;
    std::size_t copied = 0;
    for (std::size_t open = source.find('['); open != text::nowhere;
         open = source.find('[', copied)) {
        const std::size_t close = source.find(']', open);
        if (close == text::nowhere) {
            break;
        }
        const std::string_view before = std::string_view(source).substr(copied, open - copied);
        std::size_t start = 0;
        for (const std::string_view edge :
             std::initializer_list<std::string_view>{" ", ">", "::", blank_begin, blank_gap}) {
            const std::size_t at = before.rfind(edge);
            if (at != text::nowhere) {
                start = std::max(start, at + edge.size());
            }
        }
        const std::string_view base = before.substr(start);
        const std::string reading = source.substr(open + 1, close - open - 1);
        std::string_view kept = before.substr(0, start);
        if (base.empty() || reading.starts_with("sound:")) {
            out += source.substr(copied, close + 1 - copied);
        } else {
            text::consume_back(kept, " ");
            out += kept;
            if (filter == "kanji") {
                out += base;
            } else if (filter == "kana") {
                out += reading;
            } else {
                out += fmt::format("<ruby>{}<rt>{}</rt></ruby>", base, reading);
            }
        }
        copied = close + 1;
    }
    return out + source.substr(copied);
}

/// Returns the tag that has a field spoken, for a filter such as `tts en_US speed=0.8`.
std::string spoken(std::string_view field, std::string_view filter) {
    const std::vector<std::string_view> words = text::words(filter);
    if (words.size() < 2 || is_empty_field(field)) {
        return "";
    }
    return fmt::format("[anki:tts lang={}]{}[/anki:tts]", words[1], field);
}

class Filler {
public:
    explicit Filler(const Filling& filling)
        : filling_(filling), anki_(*filling.note.anki), type_(*anki_.type) {}

    Filled run(std::string_view source) {
        while (!source.empty() && filled_.html.size() < largest_side) {
            const std::size_t at = std::min(source.find(open_), source.size());
            const std::size_t comment = source.substr(0, at).find("<!--");
            const std::size_t end = source.find(close_, at + open_.size());
            if (comment != text::nowhere && text::contains(source.substr(comment), "-->")) {
                put(source.substr(0, comment));
                source.remove_prefix(source.find("-->", comment) + 3);
            } else if (end == text::nowhere) {
                put(source);
                break;
            } else {
                put(source.substr(0, at));
                const std::string_view tag =
                    source.substr(at + open_.size(), end - at - open_.size());
                source.remove_prefix(end + close_.size());
                apply_tag(text::trim(tag.substr(std::min(tag.find_first_not_of('{'), tag.size()))));
            }
        }
        return std::move(filled_);
    }

private:
    void put(std::string_view html) {
        if (hidden_ == 0) {
            filled_.html += html;
        }
    }

    void apply_tag(std::string_view tag) {
        if (tag == "=<% %>=") {
            open_ = "<%";
            close_ = "%>";
        } else if (tag.starts_with('#') || tag.starts_with('^')) {
            const bool empty = is_empty_field(value_of(text::trim(tag.substr(1))));
            const bool hides = tag.starts_with('#') ? empty : !empty;
            if (hidden_ > 0 || hides) {
                ++hidden_;
            }
        } else if (tag.starts_with('/')) {
            hidden_ = std::max(0, hidden_ - 1);
        } else if (hidden_ == 0) {
            replace(tag);
        }
    }

    [[nodiscard]] std::size_t index_of(std::string_view name) const {
        return static_cast<std::size_t>(std::ranges::find(type_.fields, name) -
                                        type_.fields.begin());
    }

    /// Returns the HTML of a field or of one of Anki's special names. Any other name gives nothing.
    std::string value_of(std::string_view name) {
        if (const std::size_t index = index_of(name); index < anki_.fields.size()) {
            return anki_.fields[index];
        }
        const Note& note = filling_.note;
        const auto own = anki_.card_decks.find(filling_.ordinal);
        const std::string& deck = own == anki_.card_decks.end() ? note.deck : own->second;
        const std::vector<std::string> levels = deck_levels(deck);
        const std::map<std::string_view, std::string> specials{
            {"Tags", text::join(note.tags, " ")},
            {"Type", type_.name},
            {"Deck", deck},
            {"Subdeck", levels.empty() ? "" : levels.back()},
            {"Card", template_for(type_, filling_.ordinal).name},
            {"CardFlag", "flag0"},
            {"CardID", ""},
            {"", ""}};
        if (const auto found = specials.find(name); found != specials.end()) {
            return html::escaped(found->second);
        }
        // A name such as `c2` is non-empty only on the card with that number.
        if (const auto number =
                name.starts_with('c') ? text::to_int(name.substr(1)) : std::nullopt) {
            return number == filling_.ordinal ? "1" : "";
        }
        return name == "FrontSide" ? filling_.front_side : "";
    }

    [[nodiscard]] std::string clozed(std::string_view field) const {
        const std::string marked = filling_.is_back ? cloze::revealed(field, filling_.ordinal)
                                                    : cloze::hidden(field, filling_.ordinal);
        return text::replace_all(
            text::replace_all(marked, blank_begin, "<span class=cloze>" + std::string(blank_begin)),
            blank_end, std::string(blank_end) + "</span>");
    }

    [[nodiscard]] std::string filtered(std::string value, std::string_view filter,
                                       std::string_view name) const {
        if (filter == "cloze") {
            return std::ranges::count(cloze::ordinals(value), filling_.ordinal) > 0 ? clozed(value)
                                                                                    : "";
        }
        if (filter == "cloze-only") {
            return filling_.is_back ? cloze::answer(value, filling_.ordinal) : "";
        }
        if (filter == "text") {
            return html::escaped(html::stripped(value));
        }
        if (filter == "hint" && !is_empty_field(value)) {
            return fmt::format("<details><summary>{}</summary>{}</details>", html::escaped(name),
                               value);
        }
        if (text::is_listed(filter, " furigana kanji kana ")) {
            return with_readings(value, filter);
        }
        if (filter.starts_with("tts")) {
            return spoken(value, filter);
        }
        return value;
    }

    /// Records the text that a `type:` tag asks for. Returns the answer on the back, and an empty
    /// string on the front.
    std::string ask_to_type(const std::string& value,
                            const std::vector<std::string_view>& filters) {
        const std::string answer = std::ranges::count(filters, "cloze") > 0
                                       ? cloze::answer(value, filling_.ordinal)
                                       : value;
        std::string plain = text::contains(answer, "<rt")
                                ? plain_text(without_readings(html::read({answer})))
                                : html::stripped(answer, " ");
        for (std::size_t at = plain.find("[sound:"); at != text::nowhere;
             at = plain.find("[sound:", at)) {
            plain.erase(at, std::min(plain.find(']', at), plain.size()) + 1 - at);
        }
        if (!text::trim(plain).empty() && !filled_.typed) {
            filled_.typed = text::one_line(plain);
            filled_.ignores_accents = std::ranges::count(filters, "nc") > 0;
        }
        return filling_.is_back ? answer : "";
    }

    void replace(std::string_view tag) {
        std::vector<std::string_view> filters = text::split(tag, ":");
        std::ranges::transform(filters, filters.begin(), text::trim);
        const std::string_view name = filters.back();
        filters.pop_back();
        const std::size_t index = index_of(name);
        std::string value = filling_.muted.contains(index) ? "" : value_of(name);
        if (std::ranges::count(filters, "type") > 0) {
            value = ask_to_type(value, filters);
        } else {
            for (auto filter = filters.rbegin(); filter != filters.rend(); ++filter) {
                value = filtered(std::move(value), *filter, name);
            }
        }
        // Some templates leave the blanks to a script, and would show their answers.
        if (type_.is_cloze && text::contains(value, "{{c")) {
            value = clozed(value);
        }
        if (index < anki_.fields.size() && !is_empty_field(value)) {
            filled_.shown.insert(index);
        }
        put(value);
    }

    const Filling& filling_;
    const AnkiNote& anki_;
    const NoteType& type_;
    Filled filled_;
    std::string_view open_ = "{{";
    std::string_view close_ = "}}";
    /// Counts the open sections from the outermost hidden one inwards. Is 0 while text shows.
    int hidden_ = 0;
};

} // namespace

const CardTemplate& template_for(const NoteType& type, int ordinal) {
    const auto index = static_cast<std::size_t>(ordinal - 1);
    return type.templates.at(type.is_cloze || index >= type.templates.size() ? 0 : index);
}

Filled fill(std::string_view source, const Filling& filling) {
    return Filler(filling).run(source);
}

bool is_empty_field(std::string_view field) {
    field = text::trim_left(field);
    while (take_any(field, {"<br>", "<br/>", "<br />", "<div>", "</div>"})) {
        field = text::trim_left(field);
    }
    return field.empty();
}

std::vector<int> generated_ordinals(const Note& note) {
    const NoteType& type = *note.anki->type;
    std::vector<int> ordinals;
    if (type.is_cloze) {
        ordinals = cloze::ordinals(text::join(note.anki->fields, "\n"));
    } else {
        for (int ordinal = 1; ordinal <= std::ssize(type.templates); ++ordinal) {
            if (!fill(template_for(type, ordinal).front, {note, ordinal}).shown.empty()) {
                ordinals.push_back(ordinal);
            }
        }
    }
    return ordinals.empty() ? std::vector{1} : ordinals;
}

} // namespace ebbing::anki

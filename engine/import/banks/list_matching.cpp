#include "import/banks/list_matching.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <limits>

namespace ebbing::importing::banks {
namespace {

using Entries = std::vector<const KeyEntry*>;

class ListMatcher {
public:
    explicit ListMatcher(const Bank& bank) : bank_(bank), keys_(bank.cuts.size()) {
        std::string section;
        std::size_t at = 0;
        for (const Cut& cut : bank.cuts) {
            for (; at < cut.begin; ++at) {
                if (bank.role(at) == Role::heading) {
                    section = text::letters(bank.lines[at].text);
                }
            }
            sections_.push_back(section);
        }
    }

    /// Pairs the entries with the notes from `first` up to `end`.
    void match(std::size_t first, std::size_t end, const Entries& entries) {
        std::map<int, std::vector<std::size_t>> notes;
        std::map<int, Entries> numbered;
        for (std::size_t note = first; note < end; ++note) {
            notes[bank_.lines[bank_.cuts[note].begin].question_number()].push_back(note);
        }
        for (const KeyEntry* entry : entries) {
            numbered[entry->question].push_back(entry);
        }
        if (numbered.contains(0) || (notes.size() == 1 && notes.contains(0))) {
            pair_in_order(first, end, entries);
            return;
        }
        for (const auto& [number, found] : numbered) {
            pair_by_section(notes[number], found);
        }
    }

    ListedKeys take() { return std::move(keys_); }

private:
    /// Returns whether an entry gives the text of one of a note's options, with its letter.
    [[nodiscard]] bool restates_option(const KeyEntry& entry, std::size_t note) const {
        const std::string letters = text::letters(entry.text);
        return std::ranges::any_of(bank_.cuts[note].options, [&](std::size_t at) {
            return text::letters(bank_.lines[at].whole) == letters;
        });
    }

    /// If the counts differ, a question or a key is missing, and only the options' texts can tell
    /// which.
    void pair_in_order(std::size_t first, std::size_t end, const Entries& entries) {
        constexpr std::size_t longest_slip = 3;
        const bool counts_agree = entries.size() == end - first;
        for (const KeyEntry* entry : entries) {
            for (std::size_t note = first; note < std::min(end, first + longest_slip); ++note) {
                if (counts_agree || restates_option(*entry, note)) {
                    keys_[note].push_back(entry);
                    first = note + 1;
                    break;
                }
            }
        }
    }

    void pair_by_section(const std::vector<std::size_t>& notes, const Entries& entries) {
        for (std::size_t i = 0; i < entries.size() && !notes.empty(); ++i) {
            const std::string& name = entries[i]->section;
            const auto is_named = [&](std::size_t note) {
                return !name.empty() && !sections_[note].empty() &&
                       (sections_[note].starts_with(name) || name.starts_with(sections_[note]));
            };
            if (std::ranges::count_if(notes, is_named) == 1) {
                keys_[*std::ranges::find_if(notes, is_named)].push_back(entries[i]);
            } else if (notes.size() == entries.size() ||
                       (notes.size() == 1 && (i == 0 || name.empty()))) {
                keys_[notes[i % notes.size()]].push_back(entries[i]);
            }
        }
    }

    const Bank& bank_;
    ListedKeys keys_;
    std::vector<std::string> sections_;
};

} // namespace

ListedKeys match_key_lists(const Bank& bank, const std::vector<KeyList>& lists) {
    ListMatcher matcher(bank);
    const auto line_of = [&](std::size_t note) {
        return note < bank.cuts.size() ? bank.lines[bank.cuts[note].begin].number
                                       : std::numeric_limits<int>::max();
    };
    std::size_t end = 0;
    for (auto list = lists.begin(); list != lists.end();) {
        const std::size_t first = end;
        while (line_of(end) < list->front().first_line) {
            ++end;
        }
        Entries entries;
        for (; list != lists.end() && list->front().first_line <= line_of(end); ++list) {
            for (const KeyEntry& entry : *list) {
                entries.push_back(&entry);
            }
        }
        matcher.match(first, end, entries);
    }
    return matcher.take();
}

} // namespace ebbing::importing::banks

#include "core/search/query.hpp"

#include "base/error.hpp"
#include "base/nesting.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace ebbing {
namespace {

class QueryParser {
public:
    explicit QueryParser(std::string_view written) : rest_(written) {}

    Query parse() {
        Query query = at_end() ? Query{} : parse_alternatives(0);
        if (!rest_.empty()) {
            throw Error("the search has a “)” with no “(” before it");
        }
        return query;
    }

private:
    /// Skips spaces, and returns whether the search or the group in brackets ends here.
    bool at_end() {
        rest_ = text::trim_left(rest_);
        return rest_.empty() || rest_.front() == ')';
    }

    [[nodiscard]] bool at_word(std::string_view word) const {
        return text::folded(text::valid_utf8(rest_.substr(0, rest_.find_first_of(" \t\n()")))) ==
               word;
    }

    Query parse_alternatives(int depth) {
        Query any{Query::Kind::any, "", {Query{}}};
        while (!at_end()) {
            if (at_word("or")) {
                rest_.remove_prefix(2);
                any.parts.emplace_back();
            } else if (at_word("and")) {
                rest_.remove_prefix(3);
            } else {
                any.parts.back().parts.push_back(parse_operand(depth));
            }
        }
        for (const Query& part : any.parts) {
            if (part.parts.empty()) {
                throw Error(any.parts.size() > 1
                                ? "“or” needs a term on each side"
                                : "the search has brackets, or an “and”, with no term");
            }
        }
        return any.parts.size() == 1 ? std::move(any.parts.front()) : std::move(any);
    }

    /// Parses a term or a group in brackets, with any `-` before it.
    Query parse_operand(int depth) {
        if (depth > deepest_nesting) {
            throw Error("the search is nested too deeply");
        }
        const bool is_negated = rest_.size() > 1 && rest_[0] == '-' && !text::is_space(rest_[1]);
        if (is_negated) {
            rest_.remove_prefix(1);
            return {Query::Kind::opposite, "", {parse_operand(depth + 1)}};
        }
        if (!text::consume(rest_, "(")) {
            return {Query::Kind::term, parse_term()};
        }
        Query inside = parse_alternatives(depth + 1);
        if (!text::consume(rest_, ")")) {
            throw Error("the search has a “(” that is never closed");
        }
        return inside;
    }

    /// Brackets that open inside a term, as in `f(x)`, are part of it.
    std::string parse_term() {
        std::string written;
        bool quoted = false;
        int open_brackets = 0;
        while (!rest_.empty()) {
            const char c = rest_.front();
            if (!quoted) {
                const bool closes_group = c == ')' && open_brackets == 0;
                if (text::is_space(c) || closes_group) {
                    break;
                }
                if (c == '(') {
                    ++open_brackets;
                } else if (c == ')') {
                    --open_brackets;
                }
            }
            if (rest_.starts_with("\\\"") || rest_.starts_with("\\\\")) {
                rest_.remove_prefix(1);
                written += rest_.front() == '"' ? "\"" : "\\\\";
            } else if (c == '"') {
                quoted = !quoted;
            } else {
                written += c;
            }
            rest_.remove_prefix(1);
        }
        if (quoted) {
            throw Error("the search has a quotation mark that is never closed");
        }
        return written;
    }

    std::string_view rest_;
};

} // namespace

Query parse_query(std::string_view written) {
    return QueryParser(written).parse();
}

Pattern::Pattern(std::string_view written, bool anywhere) {
    // Matching anywhere is the same as having a star at each end.
    if (anywhere) {
        pieces_.emplace_back();
    }
    while (!written.empty()) {
        if (written.starts_with("\\*") || written.starts_with("\\\\")) {
            written.remove_prefix(1);
            pieces_.back() += written.front();
        } else if (written.front() == '*') {
            pieces_.emplace_back();
        } else {
            pieces_.back() += written.front();
        }
        written.remove_prefix(1);
    }
    if (anywhere) {
        pieces_.emplace_back();
    }
}

bool Pattern::operator()(std::string_view text) const {
    if (pieces_.size() == 1) {
        return text == pieces_.front();
    }
    if (!text::consume(text, pieces_.front())) {
        return false;
    }
    if (!text::consume_back(text, pieces_.back())) {
        return false;
    }
    for (std::size_t i = 1; i + 1 < pieces_.size(); ++i) {
        const std::size_t found = text::find_quickly(text, pieces_[i]);
        if (found == text::nowhere) {
            return false;
        }
        text.remove_prefix(found + pieces_[i].size());
    }
    return true;
}

const std::string& Pattern::longest_piece() const {
    return *std::ranges::max_element(pieces_, {}, &std::string::size);
}

} // namespace ebbing

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ebbing::importing {

/// Steps through JavaScript or JSON a token at a time, and counts its lines.
class ScriptScanner {
public:
    explicit ScriptScanner(std::string_view text, int first_line = 1)
        : rest_(text), line_(first_line) {}

    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] int line() const { return line_; }

    /// Skips spaces and comments, and returns whether any text is left.
    bool skip_blanks();
    /// Takes the sign if it comes next, after any blanks.
    bool take(std::string_view sign);
    /// Takes a string in any kind of quotation marks, and returns it with its escapes read. A
    /// string that is still open at the end of its line ends there, unless it is a template.
    std::optional<std::string> take_string();
    /// Takes a name or a number. The result is empty if neither comes next.
    std::string_view take_word();
    /// Takes the next token, whatever it is.
    void skip_token();

private:
    void advance(std::size_t count);
    void take_escape(std::string& out);
    void skip_regular_expression();

    std::string_view rest_;
    int line_;
    /// After a value, a slash divides. Anywhere else it starts a regular expression.
    bool after_value_ = false;
};

} // namespace ebbing::importing

#include "cli/arguments.hpp"

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/declarations.hpp"
#include "cli/output.hpp"
#include "cli/reference.hpp"
#include "platform/terminal.hpp"

#include <CLI/CLI.hpp>

namespace ebbing::cli {
namespace {

/// An Anki note's id, or a term of a query, may start with a hyphen. This character is put before
/// such a word, so that CLI11 does not take it for an option, and is removed after parsing.
constexpr char shield = '\x01';

bool declares(const CLI::App& command, const char* option_name) {
    return command.get_option_no_throw(option_name) != nullptr;
}

/// Whether a word that names no option starts with a hyphen, and could be the command's operand.
bool needs_shield(const CLI::App& command, const std::string& word) {
    if (word.size() <= 2 || word.front() != '-') {
        return false;
    }
    if (declares(command, "QUERY")) {
        return !word.starts_with("--");
    }
    if (declares(command, "CARD")) {
        return parse_card_id(word).has_value();
    }
    return declares(command, "ID") || declares(command, "NOTE");
}

/// Adds a summary of `command` to `all`, and then those of the commands under it.
void summarise(const CLI::App& command, const std::string& name, std::vector<CommandSummary>& all) {
    all.push_back({name, command.get_description()});
    for (const CLI::Option* option : command.get_options()) {
        if (name.empty() || option != command.get_help_ptr()) {
            all.back().flags.push_back({option->get_name(), option->get_description(),
                                        option->get_items_expected_max() > 0});
        }
    }
    const std::string prefix = name.empty() ? "" : name + " ";
    for (const CLI::App* inner : command.get_subcommands({})) {
        summarise(*inner, prefix + inner->get_name(), all);
    }
}

/// Parses one command line into Arguments.
class Parser {
public:
    Parser() {
        // A word that starts with a slash is no option, on any system.
        app_.allow_windows_style_options(false);
        declare_commands(app_, arguments_);
    }

    std::variant<Arguments, Exit> parse(const std::vector<std::string>& words) {
        try {
            app_.parse(shielded(words));
            check_alternatives();
        } catch (const CLI::ParseError& error) {
            // CLI11 throws for --help and --version too.
            if (error.get_exit_code() == 0) {
                app_.exit(error);
                return Exit::success;
            }
            complain(std::string(error.what()) + "\n" + pointer_to_help());
            return Exit::usage;
        }
        if (print_reference()) {
            return Exit::success;
        }
        std::erase(arguments_.subject, shield);
        for (std::string& tag : arguments_.tags) {
            std::erase(tag, shield);
        }
        for (std::string& word : arguments_.words) {
            std::erase(word, shield);
        }
        return arguments_;
    }

private:
    /// Returns the command with this name or alias, or null if there is none.
    const CLI::App* find_command(const std::string& word) {
        const auto named =
            app_.get_subcommands([&](const CLI::App* sub) { return sub->check_name(word); });
        return named.empty() ? nullptr : named.front();
    }

    /// Returns the command's or the program's option that `word` names, or null if it names none.
    const CLI::Option* find_option(const CLI::App& command, const std::string& word) {
        if (!word.starts_with('-')) {
            return nullptr;
        }
        const std::string name = word.starts_with("--") ? word.substr(0, word.find('=')) : word;
        const CLI::Option* own = command.get_option_no_throw(name);
        return own != nullptr ? own : app_.get_option_no_throw(name);
    }

    /// Shields the operands that start with a hyphen. Returns the words in CLI11's order, which is
    /// backwards.
    std::vector<std::string> shielded(std::vector<std::string> words) {
        const CLI::App* command = nullptr;
        for (std::size_t i = 0; i < words.size(); ++i) {
            std::string& word = words[i];
            if (command == nullptr) {
                command = find_command(word);
            } else if (const CLI::Option* option = find_option(*command, word)) {
                const bool next_is_value =
                    option->get_items_expected_max() > 0 && !text::contains(word, "=");
                if (next_is_value) {
                    ++i;
                }
            } else if (needs_shield(*command, word)) {
                word.insert(word.begin(), shield);
            }
        }
        return {words.rbegin(), words.rend()};
    }

    /// Throws if a command that needs one of two arguments was given neither, or was given both
    /// where only one makes sense.
    void check_alternatives() const {
        const bool has_grade = !arguments_.grade.empty();
        const bool has_picks = !arguments_.picks.empty();
        if (arguments_.command == run_answer && has_grade == has_picks) {
            throw CLI::ValidationError("answer needs either a grade or --pick");
        }
        if (arguments_.command == run_tag && arguments_.tags.empty() && arguments_.words.empty()) {
            throw CLI::ValidationError("tag needs --add or --remove");
        }
        const bool has_id = !arguments_.subject.empty();
        const bool has_query = !text::trim(arguments_.query.value_or("")).empty();
        for (const CLI::App* command : app_.get_subcommands()) {
            if (declares(*command, "ID") && has_id == has_query) {
                throw CLI::ValidationError(
                    command->get_name() +
                    " needs either an id, as its first word, or --query; '*' matches all");
            }
        }
    }

    [[nodiscard]] std::string pointer_to_help() const {
        const std::vector<CLI::App*> named = app_.get_subcommands();
        if (named.empty()) {
            return "Run `ebbing --help` to see the commands.";
        }
        return "Run `ebbing " + named.front()->get_name() + " --help` to see what it takes.";
    }

    /// Prints the manual or a completion script if one was asked for, and returns whether it did.
    [[nodiscard]] bool print_reference() const {
        const bool is_manual = app_.got_subcommand("manual");
        if (!is_manual && !app_.got_subcommand("completion")) {
            return false;
        }
        std::vector<CommandSummary> all;
        summarise(app_, "", all);
        const std::string output =
            is_manual ? manual_page(all) : completion_script(all, arguments_.subject);
        terminal::write(terminal::Stream::output, output);
        return true;
    }

    CLI::App app_{"Ebbing: offline flashcards from the questions and notes that you already have.",
                  "ebbing"};
    Arguments arguments_;
};

} // namespace

std::variant<Arguments, Exit> parse_arguments(const std::vector<std::string>& words) {
    return Parser().parse(words);
}

} // namespace ebbing::cli

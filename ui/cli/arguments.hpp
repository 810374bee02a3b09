#pragma once

#include "api/app.hpp"
#include "model/read_options.hpp"

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

namespace ebbing::cli {

enum class Exit { success = 0, failure = 1, usage = 2 };

struct Arguments;
using Command = void (*)(App&, const Arguments&);

struct NoteArguments {
    std::optional<std::string> kind;
    std::optional<std::string> front;
    std::optional<std::string> back;
    std::optional<bool> reversed;
    std::optional<bool> typed;
    std::vector<std::string> options;
    /// The right options are named by their letters.
    std::vector<std::string> right;
    /// Each reason is LETTER=TEXT, and each field is NAME=TEXT.
    std::vector<std::string> reasons;
    std::vector<std::string> fields;
};

/// Holds all that the command line said. Each command reads the fields that it declares.
struct Arguments {
    /// This is null if no command was given.
    Command command = nullptr;
    std::filesystem::path data;
    bool json = false;
    std::string deck;
    /// The subject is what the command acts on, such as a card, note, file or setting.
    std::string subject;
    std::vector<std::string> words;
    std::optional<std::string> query;
    std::string sort = "added";
    bool descending = false;
    NoteArguments note;
    std::vector<std::string> tags;
    std::string find;
    std::string with;
    std::string date;
    importing::ReadOptions reading;
    /// This names a second file: an example for an import, or an exam guide.
    std::string example;
    bool forget = false;
    bool dry_run = false;
    bool overwrite = false;
    bool force = false;
    bool join = false;
    bool without_progress = false;
    std::string grade;
    std::vector<std::string> picks;
    bool practice = false;
    bool guessed = false;
    std::optional<int> questions;
    std::optional<int> minutes;
    /// Counts the finished mock exams from 1.
    std::optional<int> result;
    bool all = false;
    int days = 0;
    std::optional<int> answers_per_day;
    std::optional<int> minutes_per_day;
    std::optional<std::string> blueprint;
    double train = 0.8;
    std::optional<int> day_start;
    std::string side = "front";
    std::filesystem::path output;
    float scale = 1;
    bool dark = false;
    bool off = false;
    int backup = 0;
};

/// Parses the command line. For help, the manual, the version or wrong usage, it prints the text
/// and returns how to exit.
[[nodiscard]] std::variant<Arguments, Exit> parse_arguments(const std::vector<std::string>& words);

} // namespace ebbing::cli

#pragma once

#include "model/card.hpp"
#include "model/note.hpp"

#include <filesystem>
#include <functional>
#include <optional>

namespace ebbing {

/// Pairs a note with the log of each of its cards, as an export holds it.
struct ExportNote {
    Note note;
    Histories histories;
    /// Holds each flag that has been set or cleared, by its card's ordinal.
    std::map<int, Flag> flags;
};

using ExportNotes = std::vector<ExportNote>;

/// Describes what an export wrote.
struct Written {
    /// Holds the file's contents, if its format is text.
    std::string text;
    std::size_t notes = 0;
    /// Lists what the notes have that the format cannot hold.
    std::vector<std::string> losses;
    /// Tells what the user should know, in whole sentences.
    std::vector<std::string> remarks;
};

/// Gives a media file's bytes by its name, if the collection has it.
using MediaSource = std::function<std::optional<std::string>(std::string_view)>;

struct ExportRequest {
    /// The file's extension names the format.
    std::filesystem::path file;
    /// An empty name means all decks.
    std::string deck;
    /// Schedules and reviews go too, where the format holds them.
    bool with_progress = true;
    /// If this is set, only the notes of these cards are exported.
    std::optional<std::vector<CardKey>> cards;
    /// Replaces the file even if it is not an untouched export of this collection.
    bool force = false;
};

} // namespace ebbing

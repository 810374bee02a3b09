#include "desktop/toolkit/keymap.hpp"

#include "base/text.hpp"

namespace ebbing::desktop {
namespace {

std::string_view first_key(std::string_view keys) {
    return keys.substr(0, keys.find(" or "));
}

/// A command is known by its usual key and its first word, as the rest may be a count or a name.
std::string command_id(std::string_view meaning, std::string_view usual) {
    const std::string_view name = usual.empty() ? meaning : meaning.substr(0, meaning.find(' '));
    return std::string(name).append("\t").append(first_key(usual));
}

} // namespace

Keymap::Keymap(std::string_view saved) {
    for (const std::string_view line : text::words(saved, "\n")) {
        if (const std::size_t tab = line.rfind('\t'); tab != text::nowhere) {
            chosen_.emplace(line.substr(0, tab), line.substr(tab + 1));
        }
    }
}

std::string Keymap::saved() const {
    std::string lines;
    for (const auto& [command, key] : chosen_) {
        lines.append(command).append("\t").append(key).append("\n");
    }
    return lines;
}

std::string Keymap::keys_for(std::string_view meaning, std::string_view usual) const {
    const auto chosen = chosen_.find(command_id(meaning, usual));
    if (chosen == chosen_.end()) {
        return std::string(usual);
    }
    return chosen->second + std::string(usual.substr(first_key(usual).size()));
}

void Keymap::choose(std::string_view meaning, std::string_view usual, const std::string& key) {
    if (key.empty() || key == first_key(usual)) {
        chosen_.erase(command_id(meaning, usual));
    } else {
        chosen_[command_id(meaning, usual)] = key;
    }
}

} // namespace ebbing::desktop

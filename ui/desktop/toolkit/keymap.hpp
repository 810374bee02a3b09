#pragma once

#include <map>
#include <string>
#include <string_view>

namespace ebbing::desktop {

/// Holds the keys that the user has chosen in place of the usual ones.
class Keymap {
public:
    /// Reads what `saved` returned. Lines that it cannot read are dropped.
    explicit Keymap(std::string_view saved = {});
    [[nodiscard]] std::string saved() const;

    /// Returns the keys that a command has now. Of several, such as "3 or Space", a choice replaces
    /// the first.
    [[nodiscard]] std::string keys_for(std::string_view meaning, std::string_view usual) const;
    /// An empty key goes back to the usual one.
    void choose(std::string_view meaning, std::string_view usual, const std::string& key);

private:
    std::map<std::string, std::string> chosen_;
};

} // namespace ebbing::desktop

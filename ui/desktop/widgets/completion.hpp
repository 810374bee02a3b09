#pragma once

#include "desktop/widgets/text_field.hpp"

namespace ebbing::desktop {

/// Offers known names for what is being typed in a field.
class Completion {
public:
    static constexpr float height = 28;

    Completion() = default;
    /// With `by_word`, it completes the last of several names. With `at_once`, it offers them
    /// before anything is typed.
    Completion(std::vector<std::string> known, bool by_word, bool at_once = false)
        : known_(std::move(known)), by_word_(by_word), at_once_(at_once) {}

    /// ↓ and ↑ choose an offer, and Tab takes it. Says whether the key was used.
    bool take(const Key& key, TextField& field);
    void draw(Canvas& canvas, Rect row, TextField& field);

private:
    [[nodiscard]] std::size_t start_of_name(const TextField& field) const;
    [[nodiscard]] std::vector<std::string> offers(const TextField& field) const;
    void accept(TextField& field, const std::string& name);

    std::vector<std::string> known_;
    bool by_word_ = false;
    bool at_once_ = false;
    /// An arrow has chosen among offers for an empty field.
    bool is_browsing_ = false;
    std::size_t chosen_ = 0;
};

} // namespace ebbing::desktop

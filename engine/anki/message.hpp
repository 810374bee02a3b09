#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// Parses a package's settings, in protobuf or JSON. Both parsers throw Error on malformed input.
namespace ebbing::anki {

/// Reads a protobuf message without its schema. An absent field is zero or empty.
class Message {
public:
    explicit Message(std::string_view encoded);

    [[nodiscard]] std::optional<std::int64_t> find_number(unsigned field) const;
    [[nodiscard]] std::int64_t number(unsigned field) const {
        return find_number(field).value_or(0);
    }
    [[nodiscard]] std::string bytes(unsigned field) const;
    /// Returns the one float of a field, or all of a packed list.
    [[nodiscard]] std::vector<float> floats(unsigned field) const;
    [[nodiscard]] std::string text(unsigned field) const;
    [[nodiscard]] std::vector<Message> messages(unsigned field) const;

private:
    std::map<unsigned, std::int64_t> numbers_;
    std::multimap<unsigned, std::string> strings_;
};

/// Parses JSON from a package. `part` names the JSON in an error. Empty text is an empty object.
[[nodiscard]] nlohmann::json parse_part(std::string_view json, std::string_view part);

/// Returns the number or flag under `key`, or `otherwise` if there is neither. Generators also
/// write numbers as text, and flags as numbers, so those forms count too.
[[nodiscard]] std::int64_t number_at(const nlohmann::json& object, const char* key,
                                     std::int64_t otherwise = 0);
[[nodiscard]] std::string text_at(const nlohmann::json& object, const char* key);

} // namespace ebbing::anki

#include "anki/message.hpp"

#include "base/error.hpp"
#include "base/nesting.hpp"
#include "base/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <protozero/pbf_reader.hpp>

#include <array>
#include <bit>
#include <charconv>

namespace ebbing::anki {

Message::Message(std::string_view encoded) {
    try {
        protozero::pbf_reader reader(encoded.data(), encoded.size());
        while (reader.next()) {
            const unsigned field = reader.tag();
            if (reader.wire_type() == protozero::pbf_wire_type::varint) {
                numbers_[field] = reader.get_int64();
            } else if (reader.wire_type() == protozero::pbf_wire_type::length_delimited) {
                strings_.emplace(field, reader.get_string());
            } else if (reader.wire_type() == protozero::pbf_wire_type::fixed32) {
                const auto bytes =
                    std::bit_cast<std::array<char, sizeof(float)>>(reader.get_float());
                strings_.emplace(field, std::string(bytes.begin(), bytes.end()));
            } else {
                reader.skip();
            }
        }
    } catch (const protozero::exception& error) {
        throw Error(fmt::format("its settings are damaged ({})", error.what()));
    }
}

std::optional<std::int64_t> Message::find_number(unsigned field) const {
    const auto found = numbers_.find(field);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

std::string Message::bytes(unsigned field) const {
    const auto found = strings_.find(field);
    return found == strings_.end() ? "" : found->second;
}

std::vector<float> Message::floats(unsigned field) const {
    const std::string packed = bytes(field);
    std::vector<float> numbers(packed.size() / sizeof(float));
    packed.copy(reinterpret_cast<char*>(numbers.data()), numbers.size() * sizeof(float));
    return numbers;
}

std::string Message::text(unsigned field) const {
    return text::valid_utf8(bytes(field));
}

std::vector<Message> Message::messages(unsigned field) const {
    std::vector<Message> all;
    for (auto [one, end] = strings_.equal_range(field); one != end; ++one) {
        all.emplace_back(one->second);
    }
    return all;
}

nlohmann::json parse_part(std::string_view json, std::string_view part) {
    const auto watch = [&](int depth, nlohmann::json::parse_event_t /*event*/,
                           const nlohmann::json& /*value*/) {
        if (depth > deepest_nesting) {
            throw Error(fmt::format("its {} is nested more than {} deep", part, deepest_nesting));
        }
        return true;
    };
    Json parsed = text::trim(json).empty()
                      ? nlohmann::json::object()
                      : nlohmann::json::parse(text::valid_utf8(json), watch, false);
    if (parsed.is_discarded()) {
        throw Error(fmt::format("its {} is damaged", part));
    }
    return parsed;
}

std::int64_t number_at(const nlohmann::json& object, const char* key, std::int64_t otherwise) {
    const auto found = object.find(key);
    if (found == object.end()) {
        return otherwise;
    }
    if (found->is_boolean()) {
        return found->get<bool>() ? 1 : 0;
    }
    std::string digits;
    if (found->is_string()) {
        digits = found->get<std::string>();
    } else if (found->is_number()) {
        digits = found->dump();
    }
    // A failed parse leaves `otherwise` as it is.
    std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
    return otherwise;
}

std::string text_at(const nlohmann::json& object, const char* key) {
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

} // namespace ebbing::anki

#include "base/regex.hpp"

#include "base/error.hpp"
#include "base/owned.hpp"

#include <fmt/core.h>
#include <pcre2.h>

#include <algorithm>
#include <array>

namespace ebbing {
namespace {

std::string describe_regex_error(int code) {
    std::array<PCRE2_UCHAR, 256> words{};
    const int size = pcre2_get_error_message(code, words.data(), words.size());
    return {words.begin(), words.begin() + std::max(size, 0)};
}

} // namespace

Regex::Regex(std::string_view pattern) {
    int error = 0;
    PCRE2_SIZE offset = 0;
    code_.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(pattern.data()), pattern.size(),
                              PCRE2_CASELESS | PCRE2_UTF | PCRE2_UCP | PCRE2_MATCH_INVALID_UTF,
                              &error, &offset, nullptr),
                pcre2_code_free);
    if (!code_) {
        throw Error(
            fmt::format("“{}” is no regular expression: {}", pattern, describe_regex_error(error)));
    }
}

bool Regex::operator()(std::string_view text) const {
    const Owned<pcre2_match_data, pcre2_match_data_free> match(pcre2_match_data_create(1, nullptr));
    const int result = pcre2_match(code_.get(), reinterpret_cast<PCRE2_SPTR>(text.data()),
                                   text.size(), 0, 0, match.get(), nullptr);
    if (result < PCRE2_ERROR_NOMATCH) {
        throw Error("the regular expression cannot be matched: " + describe_regex_error(result));
    }
    return result >= 0;
}

} // namespace ebbing

#include "base/limits.hpp"
#include "platform/files.hpp"
#include "support/catch.hpp"
#include "support/parsers.hpp"
#include "support/scratch.hpp"

namespace ebbing::test {
namespace {

TEST_CASE("Each fuzzer's seeds and findings are read, or refused with an Error", "[import]") {

    for (const auto& [name, parse] : parsers()) {
        int accepted = 0;
        for (const auto& input :
             std::filesystem::directory_iterator(SOURCE_FOLDER "/tests/fuzz/inputs/" + name)) {
            INFO(input.path());
            try {
                parse(load_file(input.path(), limits::file));
                ++accepted;
            } catch (const Error& error) {
                CHECK(input.path().stem().string().starts_with("found"));
            }
        }
        CHECK(accepted > 0);
    }
}

} // namespace
} // namespace ebbing::test

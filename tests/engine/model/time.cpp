#include "model/time.hpp"
#include "support/catch.hpp"
#include "support/zones.hpp"

namespace ebbing::test {
namespace {

std::string study_day(const std::string& zone, std::string_view time) {
    const TimeZone rules = named_zone(zone);
    return to_string(rules.day_of(rules.parse(time).value(), std::chrono::hours{4}));
}

TEST_CASE("A study day starts at four on the wall clock, even as the clocks change", "[model]") {
    CHECK(study_day("Europe/Berlin", "2026-10-25T02:30Z") == "2026-10-24");
    CHECK(study_day("Europe/Berlin", "2026-10-25T03:00Z") == "2026-10-25");
    CHECK(study_day("Europe/Berlin", "2026-03-29T01:59Z") == "2026-03-28");
    CHECK(study_day("Europe/Berlin", "2026-03-29T02:00Z") == "2026-03-29");
    CHECK(study_day("Asia/Kathmandu", "2026-01-01T22:15Z") == "2026-01-02");
}

TEST_CASE("What is not a time is refused", "[model]") {
    CHECK_FALSE(TimeZone::utc().parse("yesterday"));
    CHECK_FALSE(TimeZone::utc().parse("2026-02-30"));
    CHECK_FALSE(TimeZone::utc().parse("2026-02-03T24:10"));
    CHECK_FALSE(TimeZone::utc().parse("2026-02-03T10:10 sharp"));
}

TEST_CASE("Every usual spelling of a moment is the same moment", "[model]") {
    const std::string written =
        GENERATE("2026-07-01T10:30:00.250Z", "2026-07-01 12:30:00,25", "20260701T073000.25-0300",
                 "2026-07-01T16:15:00.250999+05:45");
    CHECK(named_zone("Europe/Berlin").parse(written) == Instant{Milliseconds{1'782'901'800'250}});
}

} // namespace
} // namespace ebbing::test

#include "support/zones.hpp"

#include <glib.h>

#include <map>
#include <memory>

namespace ebbing::test {

TimeZone named_zone(const std::string& name) {
    // Windows knows zones by other names, so they are given by their rules.
    const std::map<std::string, std::string> rules{{"UTC", "UTC"},
                                                   {"America/New_York", "EST5EDT,M3.2.0,M11.1.0"},
                                                   {"Asia/Kathmandu", "+05:45"},
                                                   {"Europe/Berlin", "CET-1CEST,M3.5.0,M10.5.0/3"},
                                                   {"Europe/Paris", "CET-1CEST,M3.5.0,M10.5.0/3"}};
    const std::shared_ptr<GTimeZone> zone(g_time_zone_new_identifier(rules.at(name).c_str()),
                                          g_time_zone_unref);
    return TimeZone([zone](Instant time) {
        const auto seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch();
        const int interval =
            g_time_zone_find_interval(zone.get(), G_TIME_TYPE_UNIVERSAL, seconds.count());
        return std::chrono::seconds{g_time_zone_get_offset(zone.get(), interval)};
    });
}

} // namespace ebbing::test

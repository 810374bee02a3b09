#pragma once

#include "core/collection.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

namespace ebbing::bench {

namespace fs = std::filesystem;

/// Where a seeded collection is, with ten reviews for each note.
struct Site {
    fs::path folder;
    int notes = 0;

    [[nodiscard]] fs::path table() const { return folder / "notes.tsv"; }
    [[nodiscard]] fs::path data() const { return folder / "data"; }
    /// An empty folder.
    [[nodiscard]] fs::path fresh(const std::string& name) const;
    /// A folder with a copy of the collection, to change.
    [[nodiscard]] fs::path copy(const std::string& name) const;
};

/// The day after the seeded collection's last review.
inline constexpr const char* present = "2030-01-01T12:00:00Z";
[[nodiscard]] Surroundings world();
[[nodiscard]] Collection opened(const fs::path& folder);

/// Writes the table and the collection, unless they are there.
void seed(const Site& site);

inline double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// In milliseconds.
template <typename Work>
double median_time(std::size_t runs, const Work& work) {
    std::vector<double> times(runs);
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        work();
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                   .count();
    }
    return median_of(times);
}

/// A line of the results. A floor of 0 is none.
void report(std::string_view what, double value, double floor = 0, std::string_view unit = "ms");

// What bare SQLite takes, with the same durability.
[[nodiscard]] double floor_of_commit(const Site& site);
/// With a word index, and this many reviews of each note.
[[nodiscard]] double floor_of_import(const Site& site, int reviews);

/// For the very rows, with their indexes, that the collection in `folder` holds.
[[nodiscard]] double floor_of_rows(const Site& site, const fs::path& folder);

void measure_reading();
void measure_engine(const Site& site);
void measure_merging(const Site& site);
void measure_table(const Site& site);
void measure_package(const Site& site);
void measure_commands(const Site& site);
void measure_window(const Site& site);
void measure_rival(const Site& site);

} // namespace ebbing::bench

#include "bench/bench.hpp"
#include "core/imports/import.hpp"
#include "core/notes/export.hpp"
#include "import/read.hpp"

namespace ebbing::bench {
namespace {

void measure_import(const Site& site, std::string_view what, const fs::path& file, int reviews) {
    const std::size_t runs = site.notes > 100'000 ? 1 : 3;
    Progress progress;
    fs::path folder;
    std::vector<double> times;
    std::vector<double> floors;
    for (std::size_t run = 0; run < runs; ++run) {
        folder = site.fresh("import");
        times.push_back(median_time(1, [&] {
            Collection collection = opened(folder);
            import_notes(collection, {importing::read_paths({file}, {}, progress)}, progress);
        }));
        floors.push_back(floor_of_import(site, reviews));
    }
    report(what, median_of(times), median_of(floors));
    report("  SQLite alone, inserting the rows that made", floor_of_rows(site, folder));
}

} // namespace

void measure_table(const Site& site) {
    measure_import(site, "Import the notes as TSV", site.table(), 0);
}

void measure_package(const Site& site) {
    Progress progress;
    const fs::path package = site.fresh("package") / "all.apkg";
    report("Export the collection as .apkg",
           median_time(1, [&] { export_notes(opened(site.data()), {package}, progress); }));
    measure_import(site, "Import that", package, 10);
}

} // namespace ebbing::bench

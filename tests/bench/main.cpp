#include "collection/import.hpp"
#include "collection/places.hpp"
#include "collection/session.hpp"
#include "collection/today.hpp"
#include "exchange/read.hpp"
#include "render/card_layout.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing {
namespace {

/// Prints the median time of several runs.
template <typename Work>
void measure(std::string_view name, std::size_t runs, const Work& work) {
    std::vector<double> times(runs);
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        work();
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                   .count();
    }
    std::ranges::sort(times);
    fmt::print("{:<52} {:>9.2f} ms\n", name, times[runs / 2]);
}

std::string repeated(int count, std::string_view pattern) {
    std::string text;
    for (int i = 1; i <= count; ++i) {
        text += fmt::format(
            fmt::runtime(pattern), i,
            "Which setting should the team change first when the validation loss of a run stalls",
            "Lower the learning rate", "Raise the batch size", "Add more layers",
            "Remove the warm-up",
            "A smaller step lets the optimiser settle into a narrow valley instead of crossing "
            "it.");
    }
    return text;
}

exchange::Reading read(const std::string& text, int count) {
    Progress progress;
    exchange::Reading reading = exchange::read_bytes(text, "bank.txt", {}, progress);
    if (std::ssize(reading.drafts) != count) {
        throw Error(fmt::format("read {} notes, not {}", reading.drafts.size(), count));
    }
    return reading;
}

constexpr std::string_view lettered =
    "{0}. {1} at step {0}?\nA. {2}\nB. {3}\nC. {4}\nD. {5}\nAnswer: A\nExplanation: {6}\n\n";

void measure_reading() {
    for (const auto& [name, pattern] :
         {std::pair<std::string_view, std::string_view>{"lettered", lettered},
          {"task-list",
           "### {1} at step {0}?\n\n- [x] {2}\n- [ ] {3}\n- [ ] {4}\n- [ ] {5}\n\n{6}\n\n"},
          {"bare", "{1} at step {0}?\n\n{6}\n\n"},
          {"CSV", "{1} at step {0}?,{2},{3},{4},{5},A,{6}\n"},
          {"JSON Lines", "{{\"question\": \"{1} at step {0}?\", \"options\": [\"{2}\", \"{3}\", "
                         "\"{4}\", \"{5}\"], \"answer\": 0, \"explanation\": \"{6}\"}}\n"}}) {
        for (const int count : {10'000, 40'000}) {
            const std::string text = repeated(count, pattern);
            measure(fmt::format("Read {} {} questions", count, name), 5,
                    [&] { read(text, count); });
        }
    }
}

void measure_study(const std::filesystem::path& folder) {
    constexpr int count = 10'000;
    Progress progress;
    const ImportRequest request{{read(repeated(count, lettered), count)}};
    Collection collection(folder, Collection::Access::write, Surroundings::of_system());
    measure("Save 10000 notes", 1, [&] { import_notes(collection, request, progress); });
    measure("Import them again", 3, [&] { import_notes(collection, request, progress); });
    measure("Open the collection and sum up today", 9, [&] {
        static_cast<void>(
            overview_of({folder, Collection::Access::read, Surroundings::of_system()}));
    });
    Session session(collection, "");
    render::Typesetter setter(program_folder());
    measure("Lay out and paint a card", 19, [&] {
        static_cast<void>(paint(
            layout_card(setter, session.prompt()->face, {.revealed = true}, render::card_width)
                .drawing,
            1, 0, 1000));
    });
    measure("Save an answer and fetch the next card", 19, [&] { session.grade(Grade::good); });
}

} // namespace
} // namespace ebbing

int main() {
    try {
        const auto folder = std::filesystem::temp_directory_path() /
                            ("ebbing-" + ebbing::Random::from_entropy().token());
        ebbing::measure_reading();
        ebbing::measure_study(folder);
        std::filesystem::remove_all(folder);
        return 0;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}

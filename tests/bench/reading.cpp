#include "bench/bench.hpp"
#include "import/read.hpp"

#include <fmt/core.h>

namespace ebbing::bench {

namespace {

void measure_banks(std::size_t count) {
    for (const auto& [name, pattern] :
         {std::pair<std::string_view, std::string_view>{
              "lettered", "{0}. {1} at step {0}?\nA. {2}\nB. {3}\nC. {4}\nD. {5}\nAnswer: "
                          "A\nExplanation: {6}\n\n"},
          {"task-list",
           "### {1} at step {0}?\n\n- [x] {2}\n- [ ] {3}\n- [ ] {4}\n- [ ] {5}\n\n{6}\n\n"},
          {"CSV", "{1} at step {0}?,{2},{3},{4},{5},A,{6}\n"},
          {"JSON Lines", "{{\"question\": \"{1} at step {0}?\", \"options\": [\"{2}\", \"{3}\", "
                         "\"{4}\", \"{5}\"], \"answer\": 0, \"explanation\": \"{6}\"}}\n"}}) {
        std::string bank;
        for (std::size_t i = 1; i <= count; ++i) {
            bank += fmt::format(fmt::runtime(pattern), i,
                                "Which setting should the team change first when the validation "
                                "loss of a run stalls",
                                "Lower the learning rate", "Raise the batch size",
                                "Add more layers", "Remove the warm-up",
                                "A smaller step lets the optimiser settle into a narrow valley "
                                "instead of crossing it.");
        }
        report(fmt::format("Read {} {} questions", count, name), median_time(3, [&] {
                   if (Progress progress;
                       importing::read_bytes(bank, "bank.txt", {}, progress).drafts.size() !=
                       count) {
                       throw Error("some questions were not read");
                   }
               }));
    }
}

/// A book of 500 pages has about 200,000 words.
void measure_book() {
    constexpr int sections = 4000;
    std::string book;
    for (int i = 0; i < sections; ++i) {
        book += fmt::format("## Schedule {0}\n\nRun {0} warms up for {1} steps, because early "
                            "updates cause unstable gradients. It then "
                            "follows a cosine curve until the last tenth of its budget. That final "
                            "stretch is called the cooldown phase, and "
                            "a longer one makes the loss of a wide model lower.\n\n",
                            i, 100 + i);
    }
    report("Read 200,000 words of notes", median_time(3, [&] {
               if (Progress progress; importing::read_bytes(book, "book.md", {}, progress).format !=
                                      importing::Format::notes) {
                   throw Error("the book was not read as notes");
               }
           }));
}

} // namespace

void measure_reading() {
    measure_banks(10'000);
    measure_banks(100'000);
    measure_book();
}

} // namespace ebbing::bench

#pragma once

#include <string>
#include <vector>

namespace ebbing::importing {

/// A blueprint says what an exam asks about.
struct Blueprint {
    struct Domain {
        std::string name;
        double weight = 1;
        /// This search finds the domain's cards. If it is empty, only their words place them.
        std::string query;
        /// These words say what the domain is about, beside its name.
        std::string about;
    };

    std::string name = "Mock exam";
    int questions = 50;
    int minutes = 60;
    /// The pass mark is in percent.
    int pass = 70;
    std::vector<Domain> domains;
};

/// Parses a blueprint file. Throws Error, naming the line and cause.
[[nodiscard]] Blueprint read_blueprint(std::string_view bytes);

/// Returns the text of a blueprint for an exam guide's list of domains and their percentages, with
/// its number of questions, time and pass mark where it gives them. Throws Error if it has no such
/// list.
[[nodiscard]] std::string blueprint_from_guide(std::string_view guide, std::string_view name);

} // namespace ebbing::importing

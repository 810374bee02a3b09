#pragma once

#include "core/search/search.hpp"
#include "import/blueprint.hpp"
#include "model/bulk.hpp"
#include "model/exam.hpp"

namespace ebbing {

/// A note with the tag "domain::NAME" is in that domain, whatever else says otherwise.
inline constexpr std::string_view domain_tag = "domain::";
/// These stand for a domain's name, to mean no domain, or only those of another built-in exam.
inline constexpr std::string_view no_domain = "none";
inline constexpr std::string_view other_exam = "other-exam";

/// Says which cards each of a blueprint's domains has. Each list is sorted.
struct Placement {
    /// A card may match the searches of several domains.
    std::vector<Cards> members;
    /// These were placed, or left outside, by their words or by the user.
    Cards guessed;
    Cards chosen;
    /// Only another of the program's own blueprints takes these.
    Cards elsewhere;
    Cards outside;
};

/// Returns the cards that match a search, sorted. An empty search matches none.
[[nodiscard]] Cards sorted_matches(const Collection& collection, const std::string& query);

/// Places a deck's cards, or all if `deck` is empty. A note goes where the user has put it, or else
/// where a search takes it, or else to the domain whose notes and name it is most like.
[[nodiscard]] Placement place_cards(const Collection& collection, std::string_view deck,
                                    const importing::Blueprint& blueprint);

/// Returns the cards, sorted, that some exam has in a domain whose name `is_wanted`. It is given
/// each name in lower case, and `no_domain` and `other_exam` too.
[[nodiscard]] Cards cards_in_domains(const Collection& collection,
                                     const std::function<bool(std::string_view)>& is_wanted);

/// Lists the domain of each note in a deck, for each exam that has a blueprint. Throws Error if
/// none has.
[[nodiscard]] std::vector<NoteDomain> domains_of_notes(const Collection& collection,
                                                       std::string_view deck);

/// Lists the names of the domains of all exams, and then `no_domain`. Throws Error if no exam has
/// a blueprint.
[[nodiscard]] std::vector<std::string> domain_names(const Collection& collection);

/// Returns the change of tags that puts notes in a domain. An empty name leaves it to Ebbing again.
/// Throws Error if no exam has such a domain.
[[nodiscard]] bulk::Retag move_to_domain(const Collection& collection, std::string_view name);

} // namespace ebbing

#include "import/banks/model/role.hpp"

namespace ebbing::importing::banks {

std::vector<Cut> cuts_of(const Roles& roles) {
    std::vector<Cut> cuts;
    bool is_open = false;
    for (std::size_t at = 0; at < roles.size(); ++at) {
        const Role role = roles[at];
        if (role == Role::stem) {
            cuts.push_back({at});
        }
        is_open = role == Role::stem || (is_open && role != Role::heading && role != Role::outside);
        if (is_open && role != Role::furniture) {
            cuts.back().end = at + 1;
        }
        if (role == Role::option) {
            cuts.back().options.push_back(at);
        }
    }
    return cuts;
}

} // namespace ebbing::importing::banks

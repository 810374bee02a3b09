#include "base/text.hpp"
#include "desktop/screens/parts/deck_tree.hpp"
#include "desktop/screens/screens.hpp"
#include "model/deck.hpp"

#include <algorithm>

namespace ebbing::desktop {
namespace {

class StartersScreen final : public Screen {
public:
    explicit StartersScreen(Shell& shell)
        : shell_(shell), listing_(shell.start<std::vector<Starter>>(
                             [](App& app, Progress& /*progress*/) { return app.starters(); })) {}

    [[nodiscard]] Section section() const override { return Section::import; }
    [[nodiscard]] float widest() const override { return theme::list_page; }
    [[nodiscard]] bool is_busy() const override { return listing_ || adding_; }
    [[nodiscard]] std::string title() const override {
        return is_busy() ? "Starter decks" : "Starter decks: " + ticked_notes();
    }

    bool poll() override {
        if (const std::optional<ImportReport> report = take_result(adding_)) {
            shell_.tell(describe(*report));
            shell_.open(today_screen(shell_));
        }
        if (!collect(listing_, all_)) {
            return false;
        }
        for (const Starter& starter : all_) {
            const std::string group = parent_deck(starter.deck);
            if (rows_.empty() || parent_deck(rows_.back()) != group) {
                rows_.push_back(group);
            }
            rows_.push_back(starter.deck);
            if (is_suggested(starter, all_)) {
                ticked_.insert(starter.deck);
            }
        }
        tree_.show(rows_, "");
        return true;
    }

    void draw() override {
        page_title("Starter decks", "Model-written; not real exam questions");
        if (is_busy()) {
            gap();
            return line(adding_ ? "Adding…" : "Reading…", style::remark);
        }
        const Action toggle_current = [this] { toggle(tree_.current()); };
        bind_key("Space", toggle_current, "Tick a deck, or take the tick off");
        const ScrollArea area("starters");
        const Panel panel({.padding = theme::inset});
        tree_.draw(
            {.widths = {fixed(theme::name_column), fixed(theme::date_column)},
             .draw_cells = [this](std::size_t row, Columns& columns) { draw_cells(row, columns); },
             .draw_mark = [this](std::size_t row) { draw_tick(rows_[row]); },
             .opened = toggle_current,
             .opens_at_once = true});
    }

    void draw_footer() override {
        if (!is_busy()) {
            button_bar({{is_ticked("") ? "None" : "All", "A", [this] { toggle(""); }}},
                       {{"Cancel", "Esc", [this] { shell_.go_back(); }, Look::plain},
                        {"Add " + ticked_notes(), "Enter", [this] { add(); }, Look::main}});
        }
    }

private:
    void draw_cells(std::size_t row, Columns& columns) const {
        const auto starter = std::ranges::find(all_, rows_[row], &Starter::deck);
        if (starter == all_.end()) {
            return;
        }
        columns.next();
        if (starter->state == Starter::State::added) {
            pill("added", Ink::right, theme::row);
        } else if (starter->state == Starter::State::outdated) {
            pill("new version", Ink::warning, theme::row);
        }
        columns.next();
        line(text::counted(starter->notes, "note"), style::cell.in(Ink::dim), theme::row,
             Align::right);
    }

    void draw_tick(const std::string& deck) const {
        const bool has_any = std::ranges::any_of(
            ticked_, [&](const std::string& one) { return is_within(one, deck); });
        if (has_any && !is_ticked(deck)) {
            partial_tick(theme::row);
        } else {
            tick(has_any, theme::row);
        }
    }

    /// A group is ticked if all its decks are.
    [[nodiscard]] bool is_ticked(std::string_view deck) const {
        return std::ranges::all_of(all_, [&](const Starter& one) {
            return !is_within(one.deck, deck) || ticked_.contains(one.deck);
        });
    }

    void toggle(std::string_view deck) {
        const bool ticks = !is_ticked(deck);
        for (const Starter& one : all_) {
            if (is_within(one.deck, deck) && ticks) {
                ticked_.insert(one.deck);
            } else if (is_within(one.deck, deck)) {
                ticked_.erase(one.deck);
            }
        }
    }

    [[nodiscard]] std::vector<Starter> chosen() const {
        std::vector<Starter> starters = all_;
        std::erase_if(starters, [this](const Starter& one) { return !ticked_.contains(one.deck); });
        return starters;
    }

    [[nodiscard]] std::string ticked_notes() const {
        int total = 0;
        for (const Starter& one : chosen()) {
            total += one.notes;
        }
        return text::counted(total, "note");
    }

    void add() {
        if (ticked_.empty()) {
            return shell_.tell("Tick a deck first, with Space or a click.");
        }
        adding_ =
            shell_.start<ImportReport>([starters = chosen()](App& app, Progress& /*progress*/) {
                return app.add_starters(starters);
            });
    }

    Shell& shell_;
    std::vector<Starter> all_;
    std::set<std::string> ticked_;
    /// These are the starter decks, each after the group that it is in.
    std::vector<std::string> rows_;
    DeckTree tree_;
    std::unique_ptr<Job<std::vector<Starter>>> listing_;
    std::unique_ptr<Job<ImportReport>> adding_;
};

} // namespace

std::unique_ptr<Screen> starters_screen(Shell& shell) {
    return std::make_unique<StartersScreen>(shell);
}

} // namespace ebbing::desktop

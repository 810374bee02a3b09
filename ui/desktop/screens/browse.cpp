#include "base/text.hpp"
#include "desktop/screens/parts/card_pane.hpp"
#include "desktop/screens/parts/card_table.hpp"
#include "desktop/screens/parts/export_prompt.hpp"
#include "desktop/screens/parts/flags.hpp"
#include "desktop/screens/parts/search_chips.hpp"
#include "desktop/screens/screens.hpp"

#include <fmt/core.h>

namespace ebbing::desktop {
namespace {

class BrowseScreen final : public Screen {
public:
    BrowseScreen(Shell& shell, const std::string& query)
        : shell_(shell), query_(query), chips_(shell), table_(shell.app) {
        if (query.empty()) {
            query_.focus();
        }
        search(Place::top);
    }

    [[nodiscard]] Section section() const override { return Section::browse; }
    /// A key must never act on the results of an earlier search.
    [[nodiscard]] bool is_busy() const override {
        return searching_ && !query_.is_focused() && !shell_.prompt.is_open();
    }

    [[nodiscard]] std::string title() const override {
        if (searching_) {
            return "Browse";
        }
        return "Browse: " + (error_.empty() ? summary() : "bad search");
    }

    void refresh() override {
        index_.reset();
        indexing_.reset();
        chips_.refresh();
        search(Place::kept);
    }

    bool poll() override {
        collect(indexing_, index_);
        if (!searching_ || !searching_->is_done()) {
            return false;
        }
        try {
            table_.show(take_result(searching_).value(), place_ == Place::kept);
            error_.clear();
        } catch (const Error& error) {
            table_.show({}, false);
            error_ = error.what();
        }
        pane_.show(shell_.app, table_.current());
        if (!index_ && !indexing_) {
            indexing_ = shell_.start<std::shared_ptr<const SearchIndex>>(&App::index_for_search);
        }
        return true;
    }

    void draw() override {
        page_title("Browse", error_.empty() ? summary() : "");
        gap();
        draw_search();
        if (table_.cards().empty()) {
            return draw_nothing();
        }
        constexpr float table_share = 0.58F;
        Panes panes(table_share, theme::two_panes_from);
        table_.draw({.sorted = [this] { search(Place::top); },
                     .moved = [this] { follow_cursor(); },
                     .opened = [this] { edit(); },
                     .takes_keys = !query_.is_focused(),
                     .menu = [this] { return all_commands(); }});
        panes.next();
        pane_.draw([this] { return all_commands(); });
        fill_menu(this, [this] { return flags(); });
    }

    void draw_footer() override {
        if (pane_.details() && !table_.cards().empty()) {
            Buttons offered = pane_.details()->deleted ? trash_buttons() : card_buttons();
            offered.push_back({"More", "", [this] { open_menu(&pane_); }});
            buttons(offered, Align::left, theme::row);
            fill_menu(&pane_, [this] { return all_commands(); });
            bind_commands(all_commands());
        }
    }

private:
    enum class Place { top, kept };

    void search(Place place) {
        place_ = place;
        searching_ = shell_.start<Cards>([query = query_.text(), order = table_.order(),
                                          index = index_](App& app, Progress& progress) {
            return app.find_cards(query, order, index.get(), progress);
        });
    }

    void follow_cursor() {
        query_.blur();
        pane_.show(shell_.app, table_.current());
    }

    [[nodiscard]] std::string summary() const {
        std::string words = text::counted(std::ssize(table_.cards()), "card");
        if (table_.selected_count() > 1) {
            words += fmt::format(", {} selected", table_.selected_count());
        }
        return words;
    }

    void apply(bulk::Action action) { shell_.apply(table_.selection(), std::move(action)); }

    [[nodiscard]] Action applying(bulk::Action action) {
        return [this, action = std::move(action)] { apply(action); };
    }

    void edit() {
        if (pane_.details() && !pane_.details()->deleted) {
            shell_.cover(editor_screen(shell_, pane_.details()->card.id));
        }
    }

    void practise() {
        const Cards cards = table_.selected_count() > 1 ? table_.selection() : table_.cards();
        shell_.cover(review_screen(shell_, Review::practice(shell_.app, cards)));
    }

    void ask_erase(std::string_view which, const Cards& cards) {
        const auto erase = [this, cards] {
            shell_.work("Erasing", [cards](App& app, Progress& progress) {
                return describe(app.erase(cards, progress));
            });
        };
        shell_.prompt.confirm(
            fmt::format(
                "Erase {} and their history, here and in every synced copy? It cannot be undone.",
                which),
            "Erase", erase);
    }

    void ask_move() {
        shell_.prompt.ask(
            "Move", {{"To the deck", "", Completion(shell_.app.deck_names())}},
            [this](const PromptBar::Values& values) { apply(bulk::Move{values[0]}); });
    }

    void ask_tags() {
        shell_.prompt.ask(
            "Tag",
            {{"Tags to add; put - before one to remove it", "",
              Completion(shell_.app.tags(), Completion::Of::last_word)}},
            [this](const PromptBar::Values& values) { apply(bulk::read_retag(values[0])); });
    }

    void ask_domain() {
        shell_.prompt.ask("Move",
                          {{"To which domain of the exam? Leave it empty to let Ebbing choose", "",
                            Completion(shell_.app.domain_names(), Completion::Of::short_list)}},
                          [this](const PromptBar::Values& values) {
                              apply(shell_.app.move_to_domain(values[0]));
                          });
    }

    void ask_due() {
        shell_.prompt.ask("Set", {{"Due on a date, or in a number of days", "0"}},
                          [this](const PromptBar::Values& values) {
                              apply(bulk::SetDue{bulk::read_day(values[0], shell_.app.today())});
                          });
    }

    void ask_replace() {
        shell_.prompt.ask("Replace", {{"Find in the selection"}, {"Replace with"}},
                          [this](const PromptBar::Values& values) {
                              apply(bulk::Replace{values[0], values[1]});
                          });
    }

    [[nodiscard]] Buttons trash_buttons() {
        return {{"Restore", "Enter", applying(bulk::Restore{}), Look::main},
                {"Erase", "Del", [this] { ask_erase("the selected notes", table_.selection()); }},
                {"Empty trash", "E",
                 [this] { ask_erase("all notes in the trash", shell_.app.find_in_trash("")); }}};
    }

    [[nodiscard]] Buttons card_buttons() {
        const bool suspends = !pane_.details()->card.schedule.suspended;
        return {
            {"Edit", "Enter", [this] { edit(); }, Look::main},
            {table_.selected_count() > 1 ? "Practise these" : "Practise all", "P",
             [this] { practise(); }},
            {"Move", "M", [this] { ask_move(); }},
            {"Tag", "T", [this] { ask_tags(); }},
            {"Flag", "L", [this] { open_menu(this); }},

            {suspends ? "Suspend" : "Unsuspend", "S", applying(bulk::Suspend{suspends})},

            {"Set due", "D", [this] { ask_due(); }},

            {"Export", "X", [this] { ask_export(shell_, "Cards", {.cards = table_.selection()}); }},
            {"Delete", "Del", applying(bulk::Delete{})}};
    }

    /// The menu has more than the footer has room for.
    [[nodiscard]] Buttons all_commands() {
        if (!pane_.details() || pane_.details()->deleted) {
            return trash_buttons();
        }
        Buttons commands = card_buttons();
        const auto show_info = [this, card = pane_.details()->card.key] {
            shell_.cover(card_info_screen(shell_, card));
        };
        commands.insert(commands.end() - 1,
                        {{"Domain", "N", [this] { ask_domain(); }},
                         {"Reset", "R", applying(bulk::Reset{})},
                         {"Replace", "F", [this] { ask_replace(); }},
                         {"Unbury", "U", applying(bulk::Unbury{})},
                         {"Card info", "Ctrl+I", show_info},
                         {"Select all", "Ctrl+A", [this] { table_.select_all(); }}});
        return commands;
    }

    [[nodiscard]] Buttons flags() {
        Buttons commands = flag_commands([this](Flag flag) { apply(bulk::SetFlag{flag}); });
        commands.push_back({"No flag", "Ctrl+0", applying(bulk::SetFlag{})});
        // Only the menu has the keyboard, so a digit will do.
        for (Button& command : commands) {
            command.key = command.key.back();
        }
        return commands;
    }

    void draw_search() {
        query_.draw({.name = "Search",
                     .placeholder = "Search: words, deck:name, tag:name, is:due …",
                     .changed = [this] { search(Place::top); }});
        if (query_.is_focused()) {
            bind_key("Enter or Tab or ↓", [this] { query_.blur(); }, "From the search to the list");
        } else {
            const auto focus = [this] {
                query_.focus();
                query_.select_all();
            };
            bind_key("/ or Ctrl+F or Tab", focus, "Search");
        }
        explain_key("deck:x  tag:x", "In a deck; with a tag");
        explain_key("is:due  is:new", "Also unseen, leech, problem, missed, suspended");
        explain_key("domain:x", "In a domain of the exam; or none");
        explain_key("\"a b\"  -a  a or b  a*", "A phrase; not; either; anything");
        explain_key("prop:ivl>30", "Also due, ease and lapses");
        explain_key("flag:red  rated:7  re:a.b",
                    "Also Anki's card:, note:, added: and field names");
        chips_.draw(query_.text(), [this](const std::string& query) {
            query_.replace_all(query);
            search(Place::top);
        });
    }

    void draw_nothing() {
        if (searching_ && error_.empty()) {
            return;
        }
        const Button help{"How to search", "F1", [this] { shell_.shows_keys = true; }, Look::plain};
        if (!error_.empty()) {
            message("That search has a mistake", sentence(error_), {help});
        } else if (query_.text().empty()) {
            message("No cards yet", "Import what you have, or write a note.",
                    {{"Write a note", "Ctrl+N", [this] { shell_.open(editor_screen(shell_)); },
                      Look::main}});
        } else {
            message("No card matches", "Try fewer words.", {help});
        }
    }

    Shell& shell_;
    TextField query_;
    SearchChips chips_;
    CardTable table_;
    CardPane pane_;
    std::string error_;
    Place place_ = Place::top;
    std::unique_ptr<Job<Cards>> searching_;
    std::shared_ptr<const SearchIndex> index_;
    std::unique_ptr<Job<std::shared_ptr<const SearchIndex>>> indexing_;
};

} // namespace

std::unique_ptr<Screen> browse_screen(Shell& shell, const std::string& query) {
    return std::make_unique<BrowseScreen>(shell, query);
}

} // namespace ebbing::desktop

#pragma once

#include "desktop/app/distant_commands.hpp"
#include "desktop/app/shell.hpp"

namespace ebbing::desktop {

/// Finds any command by its name, shows its key, and lets the user choose another.
class CommandPalette {
public:
    explicit CommandPalette(Shell& shell) : shell_(shell) {}

    void open();
    [[nodiscard]] bool is_open() const { return is_open_; }
    /// Call this once the screen has bound its keys, in every frame.
    void draw();

private:
    /// Runs the command of another screen, once that screen has been drawn.
    void run_awaited();
    [[nodiscard]] std::vector<Binding> commands();
    [[nodiscard]] std::vector<Binding> matching(std::vector<Binding> all) const;
    void draw_search(const std::vector<Binding>& found);
    void draw_list(const std::vector<Binding>& found);
    void draw_rebinding(const Binding& command, const std::vector<Binding>& taken);
    void choose_key(const Binding& command, const std::string& key);
    [[nodiscard]] Action running(const Binding& command);

    Shell& shell_;
    bool is_open_ = false;
    TextField query_;
    std::size_t cursor_ = 0;
    bool shows_cursor_next_ = false;
    /// The next key that is pressed becomes that of the command under the cursor.
    bool is_rebinding_ = false;
    std::string refusal_;
    std::optional<DistantCommand> awaited_;
};

} // namespace ebbing::desktop

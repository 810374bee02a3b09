#include "desktop/app/failure.hpp"

#include "api/app.hpp"
#include "api/places.hpp"
#include "desktop/app/notices.hpp"
#include "desktop/platform/job.hpp"
#include "desktop/toolkit/controls.hpp"

namespace ebbing::desktop {
namespace {

class FailurePage {
public:
    FailurePage(Host& host, const std::filesystem::path& folder, const Error& error)
        : host_(host), folder_(folder), message_(error.what()),
          is_damaged_(dynamic_cast<const Damaged*>(&error) != nullptr) {
        if (!is_damaged_) {
            return;
        }
        std::vector<ListedBackup> backups = App(folder).backups();
        std::erase_if(backups, [](const ListedBackup& one) { return one.backup.is_restore_point; });
        offer_ = "\n\nRecovering keeps the damaged file, and rebuilds the collection from all that "
                 "can still be read of it";
        offer_ +=
            backups.empty()
                ? ". There is no backup."
                : " and the last good backup. The latest: " + backups.front().description + ".";
    }

    std::optional<std::string> run() {
        host_.set_title(is_damaged_ ? "Damaged collection - Ebbing" : "Cannot start - Ebbing");
        host_.show("");
        while (!host_.is_closing()) {
            try {
                if (const std::optional<Recovery> recovery = take_result(job_)) {
                    return describe(*recovery);
                }
            } catch (const Error& error) {
                message_ = error.what();
            }
            // Dear ImGui sees some input a frame late.
            draw_frame();
            draw_frame();
            if (host_.inputs.empty() && !host_.is_closing()) {
                host_.wait(job_ ? std::chrono::milliseconds{50} : std::chrono::minutes{1});
            }
        }
        return std::nullopt;
    }

private:
    void draw_frame() {
        surface_.frame(render::light, host_.scale(1), true, [this] { draw(); });
        if (const Action click = surface_.take_click()) {
            click();
        } else if (!host_.inputs.empty()) {
            if (const Key* key = std::get_if<Key>(&host_.inputs.front())) {
                surface_.press(*key);
            }
            host_.inputs.pop_front();
        }
    }

    void draw() {
        const Action close = [this] { host_.close(); };
        if (job_) {
            draw_work("Recovering", job_->progress);
        } else if (is_damaged_) {
            message("The collection is damaged", sentence(message_) + offer_,
                    {{"Recover", "Enter", [this] { recover(); }, Look::main},
                     {"Close", "Esc", close, Look::plain}});
        } else {
            message("Ebbing cannot start", sentence(message_),
                    {{"Close", "Enter or Esc", close, Look::main}});
        }
    }

    void recover() {
        job_ = std::make_unique<Job<Recovery>>(
            [folder = folder_](Progress& progress) { return App(folder).recover(progress); });
    }

    Host& host_;
    std::filesystem::path folder_;
    std::string message_;
    bool is_damaged_;
    std::string offer_;
    render::Typesetter setter_{assets_folder()};
    Surface surface_{host_, setter_};
    std::unique_ptr<Job<Recovery>> job_;
};

} // namespace

std::optional<std::string> show_failure(Host& host, const std::filesystem::path& folder,
                                        const Error& error) {
    return FailurePage(host, folder, error).run();
}

} // namespace ebbing::desktop

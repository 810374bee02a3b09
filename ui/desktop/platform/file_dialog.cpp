#include "desktop/platform/file_dialog.hpp"

#include "desktop/platform/portal.hpp"

namespace ebbing::desktop {

void FileDialog::open(const char* title, Wants wants) {
    if (!job_) {
        job_ = std::make_unique<Job<std::optional<Paths>>>([title, wants](Progress& progress) {
            return wants == Wants::folder ? choose_folder(title, progress)
                                          : choose_files(title, progress);
        });
    }
}

bool FileDialog::poll(const std::function<void(Paths)>& use, const std::function<void()>& lacking) {
    std::optional<Paths> chosen;
    if (!collect(job_, chosen)) {
        return false;
    }
    if (!chosen) {
        lacking();
    } else if (!chosen->empty()) {
        use(std::move(*chosen));
    }
    return true;
}

} // namespace ebbing::desktop

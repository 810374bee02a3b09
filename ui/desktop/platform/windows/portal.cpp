#include "desktop/platform/portal.hpp"

#include "desktop/platform/windows/com.hpp"

#include <shellapi.h>
#include <shobjidl.h>

namespace ebbing::desktop {
namespace {

/// Shows the dialog, and closes it if the work is cancelled. Says whether something was chosen.
bool show_dialog(IFileOpenDialog& dialog, const Progress& progress) {
    // A timer's function can be given nothing of its own.
    thread_local std::pair<IFileOpenDialog*, const Progress*> shown;
    shown = {&dialog, &progress};
    constexpr UINT period_milliseconds = 50;
    const UINT_PTR timer =
        SetTimer(nullptr, 0, period_milliseconds, [](HWND, UINT, UINT_PTR, DWORD) {
            if (shown.second->is_cancelled()) {
                shown.first->Close(HRESULT_FROM_WIN32(ERROR_CANCELLED));
            }
        });
    const bool has_chosen = SUCCEEDED(dialog.Show(nullptr));
    KillTimer(nullptr, timer);
    return has_chosen;
}

Paths paths_of(IShellItemArray& items) {
    Paths paths;
    DWORD count = 0;
    items.GetCount(&count);
    for (DWORD i = 0; i < count; ++i) {
        ComPtr<IShellItem> item;
        wchar_t* name = nullptr;
        if (SUCCEEDED(items.GetItemAt(i, item.GetAddressOf())) &&
            SUCCEEDED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
            const Owned<wchar_t, CoTaskMemFree> owner(name);
            paths.emplace_back(name);
        }
    }
    return paths;
}

std::optional<Paths> choose(const char* title, DWORD options, const Progress& progress) {
    const ComThread com;
    const ComPtr<IFileOpenDialog> dialog = com.create<IFileOpenDialog>(CLSID_FileOpenDialog);
    if (!dialog) {
        return std::nullopt;
    }
    dialog->SetTitle(win32::wide(title).c_str());
    dialog->SetOptions(options | FOS_FORCEFILESYSTEM | FOS_FILEMUSTEXIST | FOS_NOCHANGEDIR);
    ComPtr<IShellItemArray> items;
    if (!show_dialog(*dialog.Get(), progress) || FAILED(dialog->GetResults(items.GetAddressOf()))) {
        return Paths{};
    }
    return paths_of(*items.Get());
}

} // namespace

std::optional<Paths> choose_files(const char* title, Progress& progress) {
    return choose(title, FOS_ALLOWMULTISELECT, progress);
}

std::optional<Paths> choose_folder(const char* title, Progress& progress) {
    return choose(title, FOS_PICKFOLDERS, progress);
}

bool launch_browser(const std::string& address) {
    const ComThread com;
    const std::wstring wide = win32::wide(address);
    SHELLEXECUTEINFOW request{.cbSize = sizeof request,
                              .fMask = SEE_MASK_FLAG_NO_UI,
                              .lpVerb = L"open",
                              .lpFile = wide.c_str(),
                              .nShow = SW_SHOWNORMAL};
    return ShellExecuteExW(&request) != 0;
}

bool desktop_prefers_dark() {
    DWORD is_light = 1;
    DWORD size = sizeof is_light;
    RegGetValueW(HKEY_CURRENT_USER,
                 LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                 L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &is_light, &size);
    return is_light == 0;
}

void report_without_window(const std::string& message) {
    MessageBoxW(nullptr, win32::wide(message).c_str(), L"Ebbing", MB_ICONERROR);
}

} // namespace ebbing::desktop

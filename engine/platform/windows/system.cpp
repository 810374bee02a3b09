#include "platform/platform.hpp"
#include "platform/windows/win32.hpp"

#include <glib.h>

#include <cstdlib>
#include <map>

namespace ebbing {
namespace {

namespace fs = std::filesystem;

/// Holds the longest path or variable that Windows allows.
constexpr DWORD longest_text = 32'768;

/// Windows counts time in ticks from the year 1601.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
constexpr std::chrono::seconds from_1601_to_1970{11'644'473'600};

Ticks ticks_of(const SYSTEMTIME& parts) {
    FILETIME time{};
    SystemTimeToFileTime(&parts, &time);
    return Ticks{ULARGE_INTEGER{{time.dwLowDateTime, time.dwHighDateTime}}.QuadPart};
}

TIME_ZONE_INFORMATION& zone_rules(WORD year) {
    // Each look-up reads the registry.
    thread_local std::map<WORD, TIME_ZONE_INFORMATION> known;
    const auto [rules, is_new] = known.try_emplace(year);
    if (is_new && GetTimeZoneInformationForYear(year, nullptr, &rules->second) == 0) {
        GetTimeZoneInformation(&rules->second);
    }
    return rules->second;
}

} // namespace

fs::path program_folder() {
    std::wstring path(longest_text, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest_text));
    return fs::path(path).parent_path();
}

fs::path user_data_folder() {
    return win32::wide(environment("APPDATA"));
}

fs::path home_folder() {
    return win32::wide(environment("USERPROFILE"));
}

fs::path temporary_folder() {
    // A kill leaves files behind, so they get a folder of their own, which is swept at first use.
    static const fs::path folder = [] {
        std::wstring shared(longest_text, L'\0');
        shared.resize(GetTempPathW(longest_text, shared.data()));
        fs::path own = fs::path(shared) / "ebbing";
        CreateDirectoryW(own.c_str(), nullptr);
        remove_abandoned_files(own);
        return own;
    }();
    return folder;
}

void keep_caches_in(const fs::path& folder) {
    _wputenv_s(L"TMP", folder.c_str());
    _wputenv_s(L"XDG_CACHE_HOME", folder.c_str());
}

std::string environment(const char* name) {
    const wchar_t* value = _wgetenv(win32::wide(name).c_str());
    return value != nullptr ? win32::narrow(value) : "";
}

std::chrono::seconds local_offset(Instant time) {
    const Ticks ticks = time.time_since_epoch() + from_1601_to_1970;
    const FILETIME counted{static_cast<DWORD>(ticks.count()),
                           static_cast<DWORD>(ticks.count() >> 32)};
    SYSTEMTIME universal{};
    SYSTEMTIME local{};
    if (FileTimeToSystemTime(&counted, &universal) == 0 ||
        SystemTimeToTzSpecificLocalTime(&zone_rules(universal.wYear), &universal, &local) == 0) {
        return {};
    }
    return std::chrono::round<std::chrono::seconds>(ticks_of(local) - ticks);
}

std::optional<Converted> convert_to_utf8(std::string_view bytes, const std::string& encoding) {
    gsize read = 0;
    gsize written = 0;
    GError* failure = nullptr;
    const Owned<gchar, g_free> text(g_convert(bytes.data(), std::ssize(bytes), "UTF-8",
                                              encoding.c_str(), &read, &written, &failure));
    const Owned<GError, g_error_free> owner(failure);
    if (text) {
        return Converted{{text.get(), written}, read == bytes.size()};
    }
    if (failure == nullptr || failure->code == G_CONVERT_ERROR_NO_CONVERSION ||
        read >= bytes.size()) {
        return std::nullopt;
    }
    return Converted{convert_to_utf8(bytes.substr(0, read), encoding).value_or(Converted{}).text};
}

} // namespace ebbing

#include "desktop/platform/portal.hpp"

#include "base/owned.hpp"
#include "base/text.hpp"

#include <gio/gio.h>

#include <cstdio>
#include <cstdlib>

namespace ebbing::desktop {
namespace {

using Bus = Owned<GDBusConnection, g_object_unref>;
using Variant = Owned<GVariant, g_variant_unref>;

constexpr const char* portal = "org.freedesktop.portal.Desktop";

struct Question {
    const char* title = nullptr;
    bool wants_folder = false;
};

/// Returns the session bus only if it is running already, as GLib would otherwise start one.
Bus session_bus() {
    const bool running = std::getenv("DBUS_SESSION_BUS_ADDRESS") != nullptr;
    return Bus(running ? g_bus_get_sync(G_BUS_TYPE_SESSION, nullptr, nullptr) : nullptr);
}

/// Calls a method of the portal. Returns null if it fails, or does not reply in time.
Variant call(const Bus& bus, const char* interface, const char* method, GVariant* arguments,
             int milliseconds) {
    return Variant(g_dbus_connection_call_sync(
        bus.get(), portal, "/org/freedesktop/portal/desktop", interface, method, arguments, nullptr,
        G_DBUS_CALL_FLAGS_NONE, milliseconds, nullptr, nullptr));
}

/// Receives this thread's GLib events for as long as it lives.
class EventLoop {
public:
    EventLoop() { g_main_context_push_thread_default(context_.get()); }
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    ~EventLoop() { g_main_context_pop_thread_default(context_.get()); }

    /// Handles events until `result` is set, or the work is cancelled.
    void run(const std::optional<Paths>& result, const Progress& progress) {
        constexpr gulong idle_microseconds = 30'000;
        while (!result && !progress.is_cancelled()) {
            const bool had_events = g_main_context_iteration(context_.get(), 0) != 0;
            if (!had_events) {
                g_usleep(idle_microseconds);
            }
        }
    }

private:
    Owned<GMainContext, g_main_context_unref> context_{g_main_context_new()};
};

/// Stores the paths from the portal's response in `result`, which points to an optional Paths.
void take_response(GDBusConnection* /*bus*/, const gchar* /*sender*/, const gchar* /*path*/,
                   const gchar* /*interface*/, const gchar* /*signal*/, GVariant* response,
                   gpointer result) {
    Paths& paths = static_cast<std::optional<Paths>*>(result)->emplace();
    const Variant fields(g_variant_get_child_value(response, 1));
    const Variant uris(g_variant_lookup_value(fields.get(), "uris", G_VARIANT_TYPE_STRING_ARRAY));
    if (!uris) {
        return;
    }
    for (gsize i = 0; i < g_variant_n_children(uris.get()); ++i) {
        const Variant uri(g_variant_get_child_value(uris.get(), i));
        const Owned<gchar, g_free> path(
            g_filename_from_uri(g_variant_get_string(uri.get(), nullptr), nullptr, nullptr));
        if (path) {
            paths.emplace_back(path.get());
        }
    }
}

std::optional<Paths> ask_portal(Question question, const Progress& progress) {
    EventLoop loop;
    const Bus bus = session_bus();
    if (!bus) {
        return std::nullopt;
    }
    std::optional<Paths> result;
    const guint subscription = g_dbus_connection_signal_subscribe(
        bus.get(), portal, "org.freedesktop.portal.Request", "Response", nullptr, nullptr,
        G_DBUS_SIGNAL_FLAGS_NONE, take_response, &result, nullptr);
    constexpr int timeout_milliseconds = 5000;
    GVariant* arguments =
        g_variant_new_parsed("('', %s, {'multiple': <%b>, 'directory': <%b>})", question.title,
                             gboolean{!question.wants_folder}, gboolean{question.wants_folder});
    const bool has_opened = call(bus, "org.freedesktop.portal.FileChooser", "OpenFile", arguments,
                                 timeout_milliseconds) != nullptr;
    if (has_opened) {
        loop.run(result, progress);
        // If the work was cancelled, nothing was chosen.
        result = result.value_or(Paths{});
    }
    g_dbus_connection_signal_unsubscribe(bus.get(), subscription);
    return result;
}

} // namespace

std::optional<Paths> choose_files(const char* title, Progress& progress) {
    return ask_portal({title, false}, progress);
}

std::optional<Paths> choose_folder(const char* title, Progress& progress) {
    return ask_portal({title, true}, progress);
}

bool launch_browser(const std::string& address) {
    return g_app_info_launch_default_for_uri(address.c_str(), nullptr, nullptr) != 0;
}

void report_without_window(const std::string& message) {
    std::fprintf(stderr, "ebbing: %s\n", message.c_str());
}

bool desktop_prefers_dark() {
    if (const char* theme = std::getenv("GTK_THEME")) {
        return text::contains(text::folded(text::valid_utf8(theme)), "dark");
    }
    const Bus bus = session_bus();
    if (!bus) {
        return false;
    }
    constexpr int timeout_milliseconds = 300;
    Variant value = call(bus, "org.freedesktop.portal.Settings", "Read",
                         g_variant_new("(ss)", "org.freedesktop.appearance", "color-scheme"),
                         timeout_milliseconds);
    // The reply wraps the setting in containers.
    while (value && g_variant_is_container(value.get()) != 0 &&
           g_variant_n_children(value.get()) > 0) {
        value.reset(g_variant_get_child_value(value.get(), 0));
    }
    constexpr guint32 dark_scheme = 1;
    return value && g_variant_is_of_type(value.get(), G_VARIANT_TYPE_UINT32) != 0 &&
           g_variant_get_uint32(value.get()) == dark_scheme;
}

} // namespace ebbing::desktop

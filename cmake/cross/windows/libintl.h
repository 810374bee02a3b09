// GLib cannot be built without gettext's functions. Ebbing shows none of its messages, so these
// translate nothing.
#pragma once

__attribute__((format_arg(1))) static inline char* gettext(const char* words) {
    return (char*)words;
}
__attribute__((format_arg(1), format_arg(2)))
static inline char* ngettext(const char* one, const char* many, unsigned long count) {
    return gettext(count == 1 ? one : many);
}
#define dgettext(domain, words) gettext(words)
#define dcgettext(domain, words, category) gettext(words)
#define dngettext(domain, one, many, count) ngettext(one, many, count)
#define textdomain(domain) gettext("messages")
#define bindtextdomain(domain, folder) gettext(folder)
#define bind_textdomain_codeset(domain, encoding) gettext(encoding)
#define LC_MESSAGES LC_ALL

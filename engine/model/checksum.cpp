#include "model/checksum.hpp"

#include <glib.h>

namespace ebbing {

Checksum::Checksum(Kind kind)
    : state_(g_checksum_new(kind == Kind::sha1 ? G_CHECKSUM_SHA1 : G_CHECKSUM_SHA256),
             [](void* state) { g_checksum_free(static_cast<GChecksum*>(state)); }) {}

void Checksum::add(std::string_view bytes) {
    g_checksum_update(static_cast<GChecksum*>(state_.get()),
                      reinterpret_cast<const guchar*>(bytes.data()), std::ssize(bytes));
}

std::string Checksum::finish() {
    return g_checksum_get_string(static_cast<GChecksum*>(state_.get()));
}

} // namespace ebbing

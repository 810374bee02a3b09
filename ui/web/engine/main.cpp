#include "api/json/json_app.hpp"
#include "api/places.hpp"

/// This is all that the page's worker calls. The reply lasts until the next call.
extern "C" const char* ebbing_call(const char* name, const char* arguments) {
    static ebbing::JsonApp app(ebbing::App(ebbing::collection_folder({})));
    static std::string reply;
    reply = app.call(name, arguments);
    return reply.c_str();
}

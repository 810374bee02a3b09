#include "api/json/json_app.hpp"

#include "api/json/calls.hpp"

namespace ebbing {
namespace {

/// Names the failures for which the page has a remedy of its own.
std::string_view code_for_page(const Error& error) {
    if (dynamic_cast<const Damaged*>(&error) != nullptr) {
        return "damaged";
    }
    if (dynamic_cast<const Unsaved*>(&error) != nullptr) {
        return "unsaved";
    }
    switch (error.code) {
    case ErrorCode::unknown_encoding:
        return "unknown_encoding";
    case ErrorCode::needs_program:
        return "needs_program";
    case ErrorCode::pack_lacks_history:
        return "pack_lacks_history";
    case ErrorCode::strangers_folder:
        return "strangers_folder";
    case ErrorCode::strangers_pack:
        return "strangers_pack";
    default:
        return "other";
    }
}

json::Json failure(std::string_view code, std::string_view message) {
    return json::object({{"error", json::object({{"code", code}, {"message", message}})}});
}

} // namespace

JsonApp::JsonApp(App app) : calls_(std::make_unique<json::Calls>(std::move(app))) {
    json::add_study_calls(*calls_);
    json::add_exam_calls(*calls_);
    json::add_note_calls(*calls_);
    json::add_import_calls(*calls_);
    json::add_collection_calls(*calls_);
}

JsonApp::~JsonApp() = default;

std::string JsonApp::call(std::string_view name, std::string_view arguments) {
    json::Json reply;
    try {
        reply["value"] = calls_->by_name.at(name)(*calls_, json::Json::parse(arguments));
    } catch (const Error& error) {
        reply = failure(code_for_page(error), error.what());
    } catch (const std::bad_alloc&) {
        reply = failure("other", "there is not enough memory for that; nothing was changed");
    } catch (const std::exception& error) {
        reply = failure("other", error.what());
    }
    return reply.dump(-1, ' ', false, json::Json::error_handler_t::replace);
}

} // namespace ebbing

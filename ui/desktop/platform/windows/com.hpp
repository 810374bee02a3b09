#pragma once

#include "platform/windows/win32.hpp"

#include <objbase.h>
#include <wrl/client.h>

namespace ebbing::desktop {

using Microsoft::WRL::ComPtr;

/// Lets this thread use COM for as long as it lives.
class ComThread {
public:
    ComThread() : has_started_(SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED))) {}
    ComThread(const ComThread&) = delete;
    ComThread& operator=(const ComThread&) = delete;

    ~ComThread() {
        if (has_started_) {
            CoUninitialize();
        }
    }

    /// Returns null if the system has no such class.
    template <typename Interface>
    [[nodiscard]] ComPtr<Interface> create(const CLSID& kind) const {
        ComPtr<Interface> object;
        CoCreateInstance(kind, nullptr, CLSCTX_ALL, __uuidof(Interface),
                         reinterpret_cast<void**>(object.GetAddressOf()));
        return object;
    }

private:
    bool has_started_;
};

} // namespace ebbing::desktop

#pragma once

#include <memory>

namespace pb {

template <auto release> struct Releaser {
    template <class T> void operator()(T* handle) const { release(handle); }
};

/// Owns a C library's handle.
template <class T, auto release> using Handle = std::unique_ptr<T, Releaser<release>>;

} // namespace pb

#include "model/component.h"

namespace pb {
namespace {

template <class Held> auto* rows_in(Held& content) {
    using Pointer = std::conditional_t<std::is_const_v<Held>, const Rows*, Rows*>;
    const auto own_rows = [](auto& held) -> Pointer {
        if constexpr (requires { held.rows; }) {
            return &held.rows;
        }
        return nullptr;
    };
    return std::visit(own_rows, content);
}

} // namespace

const Rows* Component::rows() const { return rows_in(content); }

Rows* Component::rows() { return rows_in(content); }

int Component::count() const { return rows() == nullptr ? 1 : rows()->total() / static_cast<int>(handling.rows_each); }

} // namespace pb

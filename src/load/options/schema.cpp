#include "load/options/schema.h"

#include "base/names.h"

namespace pb {

const Option* Schema::find(std::string_view name) const {
    const Option* own = find_named(options, name);
    return own != nullptr || common == nullptr ? own : common().find(name);
}

} // namespace pb

#include "input/xml_size.h"

#include "base/limits.h"

namespace pb {

bool XmlSize::add(std::string_view piece) {
    for (const char byte : piece) {
        const bool opens_tag = previous_ == '<' && byte != '/';
        const bool opens_text = previous_ == '>' && byte != '<';
        nodes_ += opens_tag || opens_text || byte == '=' ? 1 : 0;
        previous_ = byte;
    }
    return nodes_ <= limits::xml_nodes;
}

} // namespace pb

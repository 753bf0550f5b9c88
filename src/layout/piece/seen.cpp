#include "layout/piece/seen.h"

namespace pb {

namespace {

void flatten(const Picture& picture, const Seen& outer, std::vector<Seen>& all) {
    for (const Item& item : picture.items) {
        Seen seen{&item, outer.to_face, item.source.file ? &item.source : outer.source, outer.opaque,
                  outer.allowed | item.allowed};
        if (const auto* group = std::get_if<Group>(&item.content)) {
            seen.to_face = outer.to_face * group->transform;
            seen.opaque = outer.opaque && group->opacity == 1;
            flatten(*group->picture, seen, all);
        } else {
            all.push_back(seen);
        }
    }
}

} // namespace

std::vector<Seen> items_of(const Picture& picture, const Place& place) {
    std::vector<Seen> all;
    flatten(picture, {nullptr, {}, &place}, all);
    return all;
}

} // namespace pb

#include "picture/tag.h"

#include <utility>

namespace pb {
namespace {

void gather_texts(const Picture& picture, Strings& texts) {
    std::string text;
    const auto finish = [&] {
        if (const std::string whole = std::exchange(text, {}); !trimmed(whole).empty()) {
            texts.emplace_back(trimmed(whole));
        }
    };
    for (const Item& item : picture.items) {
        if (const auto* group = std::get_if<Group>(&item.content)) {
            if (group->tag && group->tag->kind == Tag::Kind::icon) {
                text += group->tag->description;
            } else {
                gather_texts(*group->picture, texts);
            }
        } else if (const auto* run = std::get_if<GlyphRun>(&item.content); run != nullptr && run->filled) {
            text += run->text;
            if (run->ending == Ending::hyphen && text.ends_with('-')) {
                text.pop_back();
            } else if (run->ending == Ending::space) {
                text += ' ';
            } else if (run->ending == Ending::paragraph) {
                finish();
            }
        }
    }
    finish();
}

} // namespace

SharedTag add_tag(const SharedTag& parent, Tag child) {
    return parent ? parent->children.emplace_back(std::make_shared<Tag>(std::move(child))) : nullptr;
}

Picture tagged(Picture picture, SharedTag tag) {
    if (!tag) {
        return picture;
    }
    Picture outer;
    outer.add(Group{.picture = share(std::move(picture)), .tag = std::move(tag)});
    return outer;
}

Picture tagged_figure(Picture picture, const Rect& box, std::string description, const SharedTag& parent,
                      Tag::Kind kind) {
    if (!parent || picture.empty()) {
        return picture;
    }
    const SharedPicture shown = share(std::move(picture));
    Picture outer;
    outer.add(Group{
        .picture = shown,
        .tag = add_tag(parent, {.kind = kind, .description = std::move(description), .picture = shown, .box = box})});
    return outer;
}

Strings texts_in(const Picture& picture) {
    Strings texts;
    gather_texts(picture, texts);
    return texts;
}

int HeadingDepths::depth_of(int level) {
    std::erase_if(open_, [&](int open) { return open >= level; });
    open_.push_back(level);
    return static_cast<int>(open_.size());
}

} // namespace pb

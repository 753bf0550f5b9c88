#include "layout/workshop.h"

#include "base/system.h"

#include <set>

namespace pb {

namespace {

Message hint_for_overflow(double type_size) {
    constexpr double least_usual_points = 7;
    if (type_size > least_usual_points && type_size == std::floor(type_size)) {
        return say(R"(a size without a unit is in millimetres: did you mean "{0}pt"?)", short_number(type_size));
    }
    return say(R"(shorten it, enlarge the box, or let it shrink with fit = "shrink")");
}

} // namespace

Toolbox::Toolbox(const Game& drawn, const fs::path& share, Problems& problems, const Storeroom& store)
    : game(drawn), supplies(store.supplies_for(game.assets, share)),
      typesetter(supplies->fonts, supplies->hyphenator, game.language) {
    for (const Problem& problem : supplies->font_problems.sorted()) {
        problems.add(problem);
    }
}

SharedImage Workshop::icon_from_sets(const Value& name) const {
    const Assets& assets = game().assets;
    SharedImage image = once("icon " + name.text, [&] {
        return open_image(name.text, assets.set_icon(trimmed(name.text)), image_context()).image;
    });
    if (!image) {
        problems_->error("unknown-icon", name.place, say("there is no icon {0}", in_quotes(name.text)),
                         suggestion(name.text.substr(name.text.find_first_of(":/") + 1), assets.set_icon_names()));
    }
    return image;
}

SharedImage Workshop::image(const Value& name) const {
    const Assets& assets = game().assets;
    Value file;
    std::string part;
    std::tie(file, part) = game().picture_file(name);
    if (assets.set_icon && !to_path(file.text).has_extension()) {
        return icon_from_sets(file);
    }
    const Severity severity = game().bare ? Severity::warning : Severity::error;
    const auto path = assets.find(file, *problems_, severity);
    if (!path) {
        return nullptr;
    }
    const OpenedImage& opened =
        supplies().images.get({*path, part, draft}, [&] { return open_image(*path, image_context(), part); });
    for (Problem problem : opened.problems) {
        problem.place = file.place;
        problem.severity = opened.image ? problem.severity : severity;
        problems_->add(std::move(problem));
    }
    return opened.image;
}

SharedImage Workshop::image(const EmbeddedPicture& picture, const Place& place) const {
    const OpenedImage& opened = supplies().images.get({place.file->path / to_path(picture.name), "", draft}, [&] {
        return open_image(to_text(to_path(picture.name).filename()), *picture.bytes, image_context());
    });
    for (Problem problem : opened.problems) {
        problem.place = place;
        problems_->add(std::move(problem));
    }
    return opened.image;
}

std::string Workshop::font(const Value& name) const {
    if (name.text.empty() || supplies().fonts.has(name.text)) {
        return name.text.empty() ? TextStyle{}.font : name.text;
    }
    const Strings& families = supplies().fonts.families();
    const auto closest = closest_name(name.text, families);
    problems_->error("unknown-font", name.place, say("there is no font {0}", in_quotes(name.text)),
                     closest
                         ? say("put its file in the game's fonts folder; or did you mean {0}?", in_quotes(*closest))
                         : say("put its file in the game's fonts folder, or choose from: {0}", joined(families, ", ")));
    return TextStyle{}.font;
}

void Workshop::report(const TextBlock& block, const Place& place, const Message& whose) const {
    if (!block.missing.empty()) {
        Strings lacking;
        for (const char32_t character : std::set(block.missing.begin(), block.missing.end())) {
            lacking.push_back(in_quotes(utf8(character)));
        }
        warn("missing-glyph", place, whose, say("the font has no {0}", joined(lacking, ", ")),
             say("put a font that has it in the game's fonts folder"));
    }
    if (block.overflows) {
        warn("text-overflow", place, whose,
             say("the text overflows its box at {0} pt", short_number(block.type_size / mm_per_point)),
             hint_for_overflow(block.type_size));
    }
}

void Workshop::warn(std::string code, const Place& place, const Message& whose, Message message, Message hint) const {
    problems_->add({Severity::warning, std::move(code), place, std::move(message), std::move(hint), {.label = whose}});
}

} // namespace pb

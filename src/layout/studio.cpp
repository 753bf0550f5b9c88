#include "layout/studio.h"

#include "base/quantity.h"
#include "input/iconify.h"

#include <set>

namespace pb {
namespace {

std::vector<fs::path> own_font_files(const Game& game) {
    std::vector<fs::path> files;
    for (const fs::path& folder : std::set{game.files.folder, game.files.root}) {
        for (const fs::path& file : entries_of(folder / "fonts")) {
            if (game.files.may_read(file)) {
                files.push_back(file);
            }
        }
    }
    return files;
}

void collect_families(const Node& tree, std::set<std::string>& families) {
    if (tree.key.ends_with("font") && !tree.text.empty() && tree.text.find('{') == std::string::npos) {
        families.insert(tree.text);
    }
    for (const Node& item : tree.items) {
        collect_families(item, families);
    }
}

/// The values of every key and column whose name ends in "font".
Strings named_families(const Game& game) {
    std::set<std::string> families;
    collect_families(game.tree, families);
    for (const Component& component : game.components) {
        if (const auto* pieces = std::get_if<Pieces>(&component.content); pieces != nullptr && !game.bare) {
            for (const Row& row : pieces->rows.items) {
                collect_families(row.fields, families);
            }
        }
    }
    return {families.begin(), families.end()};
}

} // namespace

Studio::Studio(const Game& game, const fs::path& share, Problems& problems)
    : game_(&game), problems_(&problems), fonts_(share, own_font_files(game), named_families(game), problems),
      hyphenator_(share / "hyphenation"), typesetter_(fonts_, hyphenator_, game.language) {}

SharedImage Studio::image(const Node& name) const {
    const Node* icon = game_->tree["icons"].find(name.text);
    const Node& file = icon != nullptr ? *icon : name;
    const ImageContext context{pixels_, &fonts_, draft};
    if (!game_->icon_sets.empty() && !fs::path(file.text).has_extension()) {
        SharedImage image = images_
                                .get("icon:" + file.text,
                                     [&] { return open_image(file.text, game_->icon(trimmed(file.text)), context); })
                                .image;
        if (!image) {
            Strings names;
            for (const auto& set : game_->icon_sets) {
                std::ranges::transform(set->icons, std::back_inserter(names),
                                       [](const auto& entry) { return entry.first; });
            }
            problems_->error("unknown-icon", file.place, "there is no icon " + in_quotes(file.text),
                             suggestion(file.text.substr(file.text.find_first_of(":/") + 1), names));
        }
        return image;
    }
    const Severity severity = game_->bare ? Severity::warning : Severity::error;
    const auto path = game_->files.find(file, *problems_, severity);
    if (!path) {
        return nullptr;
    }
    const OpenedImage& opened = images_.get(*path, [&] { return open_image(*path, context); });
    for (Problem problem : opened.problems) {
        problem.place = file.place;
        problem.severity = opened.image ? problem.severity : severity;
        problems_->add(std::move(problem));
    }
    return opened.image;
}

std::string Studio::font(const Node& name) const {
    if (name.text.empty() || fonts_.has(name.text)) {
        return name.text.empty() ? TextStyle{}.font : name.text;
    }
    problems_->error("unknown-font", name.place, "there is no font " + in_quotes(name.text),
                     "put its file in the game's fonts folder; or " +
                         in_words(suggestion(name.text, fonts_.families())));
    return TextStyle{}.font;
}

void Studio::report(const TextBlock& block, const Place& place, const std::string& whose) const {
    if (!block.missing.empty()) {
        std::string lacking;
        for (const char32_t character : std::set(block.missing.begin(), block.missing.end())) {
            lacking += utf8(character);
        }
        problems_->warning("missing-glyph", place, "the font has no " + in_quotes(lacking) + " for " + whose,
                           "put a font that has it in the game's fonts folder");
    }
    if (block.overflows) {
        problems_->warning(
            "text-overflow", place,
            "the text of " + whose + " overflows its box at " + short_number(block.type_size / mm_per_point) + " pt",
            block.type_size > 7 && block.type_size == std::floor(block.type_size)
                ? "a size without a unit is in millimetres: did you mean \"" + short_number(block.type_size) + "pt\"?"
                : "shorten it, enlarge the box, or let it shrink with fit = \"shrink\"");
    }
}

} // namespace pb

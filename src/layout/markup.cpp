#include "layout/markup.h"

#include "picture/image.h"

namespace pb {
namespace {

bool is_all_black(const Picture& picture) {
    return std::ranges::all_of(picture.items, [](const Item& item) {
        if (const auto* shape = std::get_if<Shape>(&item.content)) {
            return shape->fill.value_or(black) == black && (!shape->stroke || shape->stroke->colour == black);
        }
        const auto* group = std::get_if<Group>(&item.content);
        return group != nullptr && is_all_black(*group->picture);
    });
}

Span icon_span(const std::string& name, Colour colour, const Workshop& workshop) {
    const SharedImage image = workshop.image({name});
    if (!image) {
        return {name};
    }
    const double width = std::min(image->size.width / image->size.height, 8.0);
    Picture icon;
    add_image(icon, image, {0, 0, width, 1},
              image->shapes && is_all_black(*image->shapes) ? std::optional(colour) : std::nullopt);
    return {"", false, false, share(std::move(icon)), width};
}

bool is_icon(const std::string& name, const Game& game) {
    return game.icons.find(name) != nullptr || (game.assets.set_icon && !game.assets.set_icon(name).empty());
}

/// A run of stars, which may open or close emphasis.
struct Stars {
    std::size_t span = 0;
    std::size_t left = 0;
};

bool is_space(std::string_view text, std::size_t at) {
    return at >= text.size() || text[at] == ' ' || text[at] == '\n' || text[at] == '\t';
}

/// Pairs closing stars with the nearest open ones, and styles what lies between. Stars without a partner stay text.
std::size_t close_emphasis(Spans& spans, std::vector<Stars>& open, std::size_t count) {
    while (count > 0 && !open.empty()) {
        Stars& opener = open.back();
        const std::size_t used = count >= 2 && opener.left >= 2 ? 2 : 1;
        for (std::size_t n = opener.span + 1; n < spans.size(); ++n) {
            (used == 2 ? spans[n].bold : spans[n].italic) = true;
        }
        count -= used;
        spans[opener.span].text.resize(opener.left -= used);
        if (opener.left == 0) {
            open.pop_back();
        }
    }
    return count;
}

} // namespace

Spans parse_markup(std::string_view text, Colour colour, const Workshop& workshop) {
    Spans spans;
    std::vector<Stars> open;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end =
            std::min(text[at] == '*' ? text.find_first_not_of('*', at) : text.find_first_of("*:", at + 1), text.size());
        const bool between_colons = text[at] == ':' && end < text.size() && text[end] == ':' &&
                                    !is_space(text, at + 1) && !is_space(text, end - 1);
        const std::string name(between_colons ? text.substr(at + 1, end - at - 1) : "");
        if (between_colons && is_icon(name, workshop.game())) {
            spans.push_back(icon_span(name, colour, workshop));
            ++end;
        } else if (text[at] == '*') {
            const std::size_t count =
                at > 0 && !is_space(text, at - 1) ? close_emphasis(spans, open, end - at) : end - at;
            if (count > 0 && !is_space(text, end)) {
                open.push_back({spans.size(), count});
            }
            spans.push_back({std::string(count, '*')});
        } else {
            spans.push_back({std::string(text.substr(at, end - at))});
        }
        at = end;
    }
    return spans;
}

} // namespace pb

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
    return {"", false, false, share(std::move(icon)), width, "", name.substr(name.find('/') + 1)};
}

bool is_icon(const std::string& name, const Game& game) {
    return game.icons.find(name) != nullptr || (game.assets.set_icon && !game.assets.set_icon(name).empty());
}

/// The icon that `name` looks like a slip for. A time or a ratio has no letters, and a phrase has spaces.
std::optional<Message> likely_icon(const std::string& name, const Workshop& workshop) {
    constexpr std::size_t longest_name = 60;
    if (name.size() > longest_name || name.find_first_of(" \n,;") != std::string::npos ||
        name.find_first_not_of("0123456789.") == std::string::npos) {
        return std::nullopt;
    }
    return workshop.once("icon like " + name, [&] {
        const Game& game = workshop.game();
        Strings names = game.assets.set_icon_names ? game.assets.set_icon_names() : Strings{};
        std::ranges::transform(game.icons.items, std::inserter(names, names.begin()), &Field::name);
        return did_you_mean(name.substr(name.find('/') + 1), names);
    });
}

bool is_ascii_letter(char byte) { return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z'); }

bool is_space(std::string_view text, std::size_t at) {
    return at >= text.size() || text[at] == ' ' || text[at] == '\n' || text[at] == '\t';
}

/// The next star or colon, or the backslash before a star.
std::size_t next_mark(std::string_view text, std::size_t from) {
    const std::size_t at = text.find_first_of("*:", from);
    return at != std::string_view::npos && at > from && text.substr(at - 1, 2) == "\\*" ? at - 1 : at;
}

/// Pairs closing stars with the nearest open ones. Stars without a partner stay text.
class Emphases {
public:
    void add_stars(std::size_t count, bool may_close, bool may_open, Spans& spans) {
        while (may_close && count > 0 && !open_.empty()) {
            std::string& opener = spans[open_.back()].text;
            const std::size_t used = count >= 2 && opener.size() >= 2 ? 2 : 1;
            auto& changes = used == 2 ? bold_ : italic_;
            ++changes[open_.back() + 1];
            --changes[spans.size()];
            count -= used;
            opener.resize(opener.size() - used);
            if (opener.empty()) {
                open_.pop_back();
            }
        }
        if (may_open && count > 0) {
            open_.push_back(spans.size());
        }
        spans.push_back({std::string(count, '*')});
    }

    void apply(Spans& spans) const {
        mark(bold_, &Span::bold, spans);
        mark(italic_, &Span::italic, spans);
    }

private:
    /// How many more emphases start than end before each span.
    using Changes = std::map<std::size_t, int>;

    static void mark(const Changes& changes, bool Span::*style, Spans& spans) {
        int depth = 0;
        std::size_t n = 0;
        for (const auto& [span, change] : changes) {
            for (; n < span; ++n) {
                spans[n].*style = depth > 0;
            }
            depth += change;
        }
    }

    std::vector<std::size_t> open_; ///< spans of stars
    Changes bold_;
    Changes italic_;
};

} // namespace

Spans parse_markup(const Value& words, Colour colour, const Workshop& workshop) {
    const std::string_view text = words.text;
    Spans spans;
    Emphases emphases;
    for (std::size_t at = 0; at < text.size();) {
        if (text.substr(at).starts_with("\\*")) {
            spans.push_back({"*"});
            at += 2;
            continue;
        }
        const std::size_t end =
            std::min(text[at] == '*' ? text.find_first_not_of('*', at) : next_mark(text, at + 1), text.size());
        if (text[at] == '*') {
            const bool multiplies = end == at + 1 && at > 0 && text[at - 1] >= '0' && text[at - 1] <= '9';
            emphases.add_stars(end - at, at > 0 && !is_space(text, at - 1), !multiplies && !is_space(text, end), spans);
            at = end;
            continue;
        }
        const bool between_colons = text[at] == ':' && end < text.size() && text[end] == ':' &&
                                    !is_space(text, at + 1) && !is_space(text, end - 1);
        const std::string name(between_colons ? text.substr(at + 1, end - at - 1) : "");
        if (between_colons && is_icon(name, workshop.game())) {
            spans.push_back(icon_span(name, colour, workshop));
            at = end + 1;
            continue;
        }
        const bool within_a_word = at > 0 && is_ascii_letter(text[at - 1]); // as in "Phase:move:fire"
        if (auto hint = between_colons && !within_a_word ? likely_icon(name, workshop) : std::nullopt) {
            workshop.problems().warning("unknown-icon", words.place,
                                        say("there is no icon {0}, so it prints as text", in_quotes(name)), *hint);
        }
        spans.push_back({std::string(text.substr(at, end - at))});
        at = end;
    }
    emphases.apply(spans);
    return spans;
}

} // namespace pb

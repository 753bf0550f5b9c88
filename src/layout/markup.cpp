#include "layout/markup.h"

#include "layout/text_styles.h"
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

/// The next of the `marks`, or the backslash before a star.
std::size_t next_mark(std::string_view text, std::size_t from, std::string_view marks) {
    const std::size_t at = text.find_first_of(marks, from);
    return at != std::string_view::npos && at > from && text.substr(at - 1, 2) == "\\*" ? at - 1 : at;
}

/// Pairs closing stars with the nearest open ones. Stars without a partner stay text.
class Emphases {
public:
    void add_stars(std::size_t count, bool may_close, bool may_open, const OpenStyles& styles, Spans& spans) {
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
        spans.push_back(styles.dress({std::string(count, '*')}));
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
                spans[n].*style = spans[n].*style != (depth > 0);
            }
            depth += change;
        }
    }

    std::vector<std::size_t> open_; ///< spans of stars
    Changes bold_;
    Changes italic_;
};

/// The name between the colon at `at` and the next, if it could be an icon's.
std::string name_between_colons(std::string_view text, std::size_t at) {
    const std::size_t end = text[at] == ':' ? text.find_first_of("*:", at + 1) : std::string_view::npos;
    const bool closed =
        end != std::string_view::npos && text[end] == ':' && !is_space(text, at + 1) && !is_space(text, end - 1);
    return std::string(closed ? text.substr(at + 1, end - at - 1) : "");
}

Spans read_marks(const Value& words, Colour colour, const Workshop& workshop, bool is_prose) {
    const std::string_view text = words.text;
    const std::string marks = std::string(is_prose ? ":" : "*:") + (workshop.game().styles.empty() ? "" : "<");
    Spans spans;
    Emphases emphases;
    OpenStyles styles(words, workshop);
    for (std::size_t at = 0; at < text.size();) {
        const std::string name = name_between_colons(text, at);
        if (!is_prose && text.substr(at).starts_with("\\*")) {
            spans.push_back(styles.dress({"*"}));
            at += 2;
        } else if (!is_prose && text[at] == '*') {
            const std::size_t end = std::min(text.find_first_not_of('*', at), text.size());
            const bool multiplies = end == at + 1 && at > 0 && text[at - 1] >= '0' && text[at - 1] <= '9';
            emphases.add_stars(end - at, at > 0 && !is_space(text, at - 1), !multiplies && !is_space(text, end), styles,
                               spans);
            at = end;
        } else if (const std::size_t tag = styles.follow_tag(at); tag > 0) {
            at += tag;
        } else if (!name.empty() && is_icon(name, workshop.game())) {
            spans.push_back(styles.dress(icon_span(name, styles.colour().value_or(colour), workshop)));
            at += name.size() + 2;
        } else {
            const bool within_a_word = at > 0 && is_ascii_letter(text[at - 1]); // as in "Phase:move:fire"
            if (auto hint = !name.empty() && !within_a_word ? likely_icon(name, workshop) : std::nullopt) {
                workshop.problems().warning("unknown-icon", words.place,
                                            say("there is no icon {0}, so it prints as text", in_quotes(name)), *hint);
            }
            const std::string_view plain = text.substr(at, std::min(next_mark(text, at + 1, marks), text.size()) - at);
            if (is_prose) {
                spans.push_back(styles.dress({std::string(plain)}));
            } else {
                styles.add_with_keywords(plain, spans);
            }
            at += plain.size();
        }
    }
    styles.warn_of_unclosed();
    emphases.apply(spans);
    return spans;
}

} // namespace

Spans parse_markup(const Value& words, Colour colour, const Workshop& workshop, Markup markup) {
    const std::vector<TextPart> parts = cut_at_codes(words.text, workshop.game());
    if (markup == Markup::none) {
        Spans spans;
        for (const TextPart& part : parts) {
            std::ranges::move(part.replacement != nullptr
                                  ? read_marks(part.replacement->markup, colour, workshop, false)
                                  : Spans{{std::string(part.typed)}},
                              std::back_inserter(spans));
        }
        return spans;
    }
    Value whole{"", words.place};
    for (const TextPart& part : parts) {
        whole.text += part.replacement != nullptr ? part.replacement->markup.text : part.typed;
    }
    return read_marks(whole, colour, workshop, markup == Markup::prose);
}

} // namespace pb

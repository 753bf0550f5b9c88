#include "layout/text_styles.h"

#include <utility>

namespace pb {
namespace {

/// Whether a word may start or end before that byte.
bool parts_words(std::string_view text, std::size_t at) {
    if (at == 0 || at == text.size()) {
        return true;
    }
    std::size_t before = at - 1;
    while (before > 0 && !starts_character(text[before])) {
        --before;
    }
    std::size_t after = at + 1;
    while (after < text.size() && !starts_character(text[after])) {
        ++after;
    }
    return !std::ranges::all_of(characters(text.substr(before, after - before)), is_alphanumeric);
}

struct FoundKeyword {
    std::size_t at = std::string_view::npos;
    std::size_t length = 0;
    const NamedStyle* style = nullptr;
};

/// Of two at one place, the longer.
FoundKeyword first_keyword(std::string_view text, std::size_t from, const Game& game) {
    FoundKeyword first;
    for (const NamedStyle& style : game.styles) {
        for (const Value& word : style.words) {
            const std::size_t length = word.text.size();
            std::size_t at = word.blank() ? std::string_view::npos : text.find(word.text, from);
            while (at != std::string_view::npos && !(parts_words(text, at) && parts_words(text, at + length))) {
                at = text.find(word.text, at + 1);
            }
            if (at < first.at || (at == first.at && at != std::string_view::npos && length > first.length)) {
                first = {at, length, &style};
            }
        }
    }
    return first;
}

} // namespace

std::vector<TextPart> cut_at_codes(std::string_view text, const Game& game) {
    constexpr std::string_view as_emoji = "\uFE0F";
    std::vector<TextPart> parts;
    std::size_t done = 0;
    for (std::size_t at = 0; at < text.size() && !game.replacements.empty();) {
        const auto found = std::ranges::find_if(game.replacements, [&](const Replacement& one) {
            return one.code.front() == text[at] && text.substr(at).starts_with(one.code);
        });
        if (found == game.replacements.end()) {
            ++at;
            continue;
        }
        parts.push_back({text.substr(done, at - done)});
        parts.push_back({{}, &*found});
        at += found->code.size();
        done = at += text.substr(at).starts_with(as_emoji) ? as_emoji.size() : 0;
    }
    parts.push_back({text.substr(done)});
    return parts;
}

void OpenStyles::open(const NamedStyle& style) {
    open_.push_back(&style);
    SpanStyle look = look_ ? *look_ : SpanStyle{};
    look.colour = style.colour ? style.colour : look.colour;
    look.font = style.font ? workshop_->font(*style.font) : look.font;
    if (const auto& size = style.size) {
        look.size = {size->of(look.size.mm), size->percent * look.size.percent / 100};
    }
    look.weight = style.weight ? style.weight : look.weight;
    look.small_caps = look.small_caps || style.small_caps;
    look.underline = look.underline || style.underline;
    look.raised = look.raised || style.raised;
    look_ = std::make_shared<const SpanStyle>(std::move(look));
    italic_ = style.italic.value_or(italic_);
}

std::size_t OpenStyles::follow_tag(std::size_t at) {
    constexpr std::size_t longest_tag = 64;
    const std::string& text = words_->text;
    const Game& game = workshop_->game();
    const std::string_view rest = std::string_view(text).substr(at, longest_tag);
    const std::size_t end = rest.find('>');
    if (game.styles.empty() || !rest.starts_with('<') || end == std::string_view::npos ||
        open_.size() > limits::nesting) {
        return 0;
    }
    const bool closes = rest.starts_with("</");
    const std::string name(rest.substr(0, end).substr(closes ? 2 : 1));
    const NamedStyle* style = name.starts_with(' ') ? nullptr : find_named(game.styles, name);
    if (!closes && style != nullptr) {
        open(*style);
        return end + 1;
    }
    const auto closed =
        std::find_if(open_.rbegin(), open_.rend(), [&](const NamedStyle* one) { return one == style || name.empty(); });
    if (closes && closed != open_.rend()) {
        open_.erase(std::next(closed).base());
        look_ = nullptr;
        italic_ = false;
        for (const NamedStyle* still : std::exchange(open_, {})) {
            open(*still);
        }
        return end + 1;
    }
    const auto is_closed_by = [&](const std::string& mark) {
        return text.find("</" + mark + ">", at) != std::string::npos;
    };
    if (closes && style != nullptr) {
        workshop_->problems().warning(
            "unknown-style", words_->place,
            say("{0} closes nothing, so it prints as text", in_quotes(rest.substr(0, end + 1))),
            say("start the marked words with {0}", "<" + name + ">"));
    } else if (!closes && (is_closed_by(name) || is_closed_by("") ||
                           is_closed_by(closest_name(name, names_in(game.styles)).value_or("")))) {
        workshop_->problems().warning("unknown-style", words_->place,
                                      say("there is no style {0}, so it prints as text", in_quotes(name)),
                                      suggestion(name, names_in(game.styles)));
    }
    return 0;
}

void OpenStyles::warn_of_unclosed() const {
    for (const NamedStyle* style : open_) {
        workshop_->problems().warning("unknown-style", words_->place,
                                      say("this {0} is not closed", "<" + style->name + ">"),
                                      say("end it with {0}", "</" + style->name + ">"));
    }
}

Span OpenStyles::dress(Span span) const {
    span.style = look_;
    span.italic = italic_;
    return span;
}

void OpenStyles::add_with_keywords(std::string_view text, Spans& spans) const {
    for (std::size_t done = 0; done < text.size();) {
        const FoundKeyword keyword = first_keyword(text, done, workshop_->game());
        spans.push_back(dress({std::string(text.substr(done, keyword.at - done))}));
        if (keyword.style == nullptr) {
            return;
        }
        OpenStyles within = *this;
        if (std::ranges::count(open_, keyword.style) == 0) {
            within.open(*keyword.style);
        }
        spans.push_back(within.dress({std::string(text.substr(keyword.at, keyword.length))}));
        done = keyword.at + keyword.length;
    }
}

} // namespace pb

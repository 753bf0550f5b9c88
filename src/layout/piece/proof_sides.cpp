#include "layout/piece/faces.h"
#include "layout/piece/proof.h"
#include "layout/piece/seen.h"

namespace pb {

namespace {

/// What a face looks like without its colours, and those colours in order.
struct Look {
    std::vector<double> drawing;
    std::string words;
    std::vector<Colour> colours;
};

Look look_of(const Fields& fields, const Pieces& pieces, const Workshop& real) {
    Problems ignored; // the piece may be an imagined one
    const Workshop workshop = real.reporting_to(ignored);
    const Scope scope = workshop.scope().with(fields);
    const Template* layout = find_named(workshop.game().templates, pieces.front(scope).text);
    const Picture face = layout != nullptr ? draw_face(*layout, pieces.size, 0, scope, {}, workshop) : Picture{};
    Look look;
    for (const Seen& seen : items_of(face, fields.place)) {
        if (const auto* run = std::get_if<GlyphRun>(&seen.item->content)) {
            look.words += run->text;
            look.colours.push_back(run->colour);
            continue;
        }
        const Rect box = seen.to_face(seen.item->bounds);
        const auto* shape = std::get_if<Shape>(&seen.item->content);
        const auto* image = std::get_if<Image>(&seen.item->content);
        look.drawing.insert(look.drawing.end(),
                            {box.x, box.y, box.width, box.height, shape != nullptr ? shape->path.area() : 0});
        look.words += image != nullptr ? std::to_string(std::hash<SharedImage>()(image->data)) : "";
        look.colours.push_back(shape != nullptr ? shape->fill.value_or(shape->stroke.value_or(Stroke{}).colour)
                                                : white);
    }
    return look;
}

/// About the two sides and the component, if the two would be confused.
std::optional<Sentence<3>> confusion(const Look& a, const Look& b) {
    constexpr double least_grey_contrast = 1.35;
    constexpr double least_colour_distance = 0.2;
    const auto alike = [&](const auto& same) { return std::ranges::equal(a.colours, b.colours, same); };
    const auto alike_without = [&](bool red) {
        return alike([&](Colour x, Colour y) {
            x = colour_blind(x, red);
            y = colour_blind(y, red);
            return std::hypot(x.red - y.red, x.green - y.green, x.blue - y.blue) < least_colour_distance;
        });
    };
    if (a.drawing != b.drawing || a.words != b.words || a.colours == b.colours) {
        return std::nullopt;
    }
    if (alike([](Colour x, Colour y) { return contrast(x, y) < least_grey_contrast; })) {
        return Sentence<3>(sentence("only colour tells {0} from {1} in {2}, and they look alike in grey"));
    }
    if (alike_without(true) || alike_without(false)) {
        return Sentence<3>(
            sentence("only colour tells {0} from {1} in {2}, and they look alike to a colour-blind player"));
    }
    return std::nullopt;
}

std::vector<const Fields*> first_of_each_side(const Rows& rows) {
    constexpr std::size_t most_sides = 8;
    std::vector<const Fields*> firsts;
    for (const Row& row : rows.items) {
        const std::string& side = row.fields[column::side].text;
        const auto same_side = [&](const Fields* other) { return same_key((*other)[column::side].text, side); };
        if (!side.empty() && firsts.size() < most_sides && std::ranges::none_of(firsts, same_side)) {
            firsts.push_back(&row.fields);
        }
    }
    return firsts;
}

} // namespace

void proof_sides(const Pieces& pieces, const Workshop& workshop) {
    if (pieces.kind == PieceKind::cards) {
        return;
    }
    const std::vector<const Fields*> firsts = first_of_each_side(pieces.rows);
    for (std::size_t a = 0; a + 1 < firsts.size(); ++a) {
        const Look own = look_of(*firsts[a], pieces, workshop);
        for (std::size_t b = a + 1; b < firsts.size(); ++b) {
            const auto how = confusion(own, look_of(on_side_of(*firsts[a], *firsts[b]), pieces, workshop));
            if (!how) {
                continue;
            }
            const Value& name = (*firsts[b])[column::side];
            const Side* side = find_named(workshop.game().sides, name.text);
            workshop.problems().warning(
                "sides-alike", side != nullptr && side->colour_text.place.file ? side->colour_text.place : name.place,
                say(*how, in_quotes((*firsts[a])[column::side].text), in_quotes(name.text),
                    in_quotes(pieces.rows.owner)),
                say("make one much lighter, or add the stock template side-mark"));
        }
    }
}

} // namespace pb

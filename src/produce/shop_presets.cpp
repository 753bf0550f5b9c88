#include "produce/shop_presets.h"

#include "base/quantity.h"

#include <algorithm>

namespace pb {
namespace {

/// In inches.
struct Shop {
    std::string name;
    double bleeds = 0;       ///< on two opposite sides together
    std::vector<Size> cards; ///< upright
};

Shop shop_of(const std::string& preset) {
    if (preset == "tgc") {
        return {"The Game Crafter", 0.25, {{1.75, 2.5}, {2.25, 3.5}, {2.5, 3.5}, {2.75, 4.75}, {3.5, 3.5}, {3.5, 5.5}}};
    }
    return {"MakePlayingCards", 0.24, {{1.75, 2.5}, {2.25, 3.5}, {2.5, 3.5}, {2.75, 4.75}, {3.5, 3.5}, {3.5, 5}}};
}

Size in_millimetres(Size inches) { return {inches.width * mm_per_inch, inches.height * mm_per_inch}; }

/// Of the side that differs more, in millimetres.
double misfit(Size piece, Size card) {
    const Size sold = in_millimetres(card);
    return std::max(std::abs(piece.width - sold.width), std::abs(piece.height - sold.height));
}

Size to_quarter_inches(Size piece) {
    const auto side = [](double mm) { return std::max(1.0, std::round(mm / mm_per_inch * 4)) / 4; };
    return {side(piece.width), side(piece.height)};
}

Page centred_on(Size image, Page page, double degrees) {
    const Rect trim = page.trim.value_or(Rect::of(page.size));
    const Point centre = Rect::of(image).centre();
    Page fitted{image, {}, page.bookmark};
    fitted.trim = Rect::around(centre, degrees == 0 ? trim.size() : Size{trim.height, trim.width});
    fitted.picture.place(std::move(page.picture),
                         Transform::rotate(degrees, centre) * Transform::move(centre - trim.centre()));
    return fitted;
}

} // namespace

Section in_preset(Section section, const Pieces& pieces, const std::string& preset, Problems& problems) {
    constexpr double tolerance = 2; // so that a size in whole millimetres, such as 63 x 88, is its twin in inches
    const Shop shop = shop_of(preset);
    const Size piece = pieces.flat_size();
    const Size upright{piece.shorter(), std::max(piece.width, piece.height)};
    const Size nearest = std::ranges::min(shop.cards, {}, [&](Size card) { return misfit(upright, card); });
    const bool sold = misfit(upright, nearest) <= tolerance;
    if (!sold) {
        problems.warning("shop-size", pieces.size_place,
                         say("{0} is none of the card sizes that are known for {1}", describe(piece), shop.name),
                         say("the nearest is {0}; or compare these images with the shop's own template",
                             describe(in_millimetres(nearest))));
    }
    const Size cut = sold ? nearest : to_quarter_inches(piece);
    const Size image = in_millimetres({cut.width + shop.bleeds, cut.height + shop.bleeds});
    const double degrees = sold && piece.width > piece.height && cut.width < cut.height ? 90 : 0;
    section.draw = [draw = section.draw, face_on = section.face_on, image, degrees](std::size_t index, Folio folio) {
        // A back turns the other way, so that both faces have their tops at the same edge of the card.
        return centred_on(image, draw(index, folio), face_on && face_on(index).reverse ? -degrees : degrees);
    };
    return section;
}

} // namespace pb

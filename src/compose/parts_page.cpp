// The kit's page of pictures, against which one checks what has been cut out.
#include "compose/kit.h"

#include "compose/margins.h"
#include "layout/piece/cutouts.h"
#include "layout/piece/faces.h"

#include <utility>

namespace pb {
namespace {

constexpr double thumbnail_gap = 2;
constexpr double block_gap = 7;
constexpr double block_heading = 7;
constexpr double caption_height = 3.6;

/// One thing to show, at its true size.
struct Exhibit {
    Size size;
    std::string caption;
    std::function<Picture(double scale)> draw;
};

struct Block {
    std::string title;
    double stature = 1; ///< how large its things are shown, beside cards
    std::vector<Exhibit> exhibits = {};
    std::size_t unshown = 0;
};

/// Its words are only shapes, or bars where they are too small to read. They are no text to search or to be measured.
Picture as_thumbnail(const Picture& picture, double scale) {
    constexpr double least_legible = points(2.4);
    Picture plain;
    for (Item item : picture.items) {
        auto* run = std::get_if<GlyphRun>(&item.content);
        if (auto* group = std::get_if<Group>(&item.content)) {
            group->picture = share(as_thumbnail(*group->picture, scale * group->transform.magnification()));
            group->repeated = false;
        } else if (run != nullptr && run->size * scale < least_legible && !run->glyphs.empty()) {
            const Rect bar{item.bounds.x, run->glyphs.front().at.y - run->size * 0.45, item.bounds.width,
                           run->size * 0.3};
            plain.fill(run->filled ? rectangle(bar) : Path{}, run->colour, Role::emblem);
            continue;
        } else if (run != nullptr) {
            run->text.clear();
        }
        plain.add(std::move(item));
    }
    return plain;
}

std::string times(std::size_t count) { return count > 1 ? std::to_string(count) + "× " : ""; }

void add_exhibits(const Pieces& pieces, const Section& part, Block& block) {
    const Game& game = part.workshop->game();
    const auto faces = std::make_shared<const PieceFaces>(pieces, *part.workshop);
    block.stature = pieces.kind == PieceKind::cards ? 1 : 0.65;
    for (std::size_t row = 0; row < pieces.rows.items.size() && !pieces.whole_page; ++row) {
        const Row& entry = pieces.rows.items[row];
        if (const int count = entry.count * game.print.sets * std::max(1, pieces.copies); count > 0) {
            const std::string name = pieces.kind == PieceKind::cards ? name_of_row(entry.fields) : "";
            block.exhibits.push_back({pieces.size, times(static_cast<std::size_t>(count)) + name,
                                      [faces, row](double scale) { return as_thumbnail(faces->cut_out(row), scale); }});
        }
    }
}

template <CutOutWhole Held> void add_exhibits(const Held& held, const Section& part, Block& block) {
    constexpr std::size_t most = 8;
    block.stature = 1.7;
    for (std::size_t row = 0; row < held.rows.items.size(); row += part.component->handling.rows_each) {
        const int count = held.rows.items[row].count * part.workshop->game().print.sets;
        if (count > 0 && block.exhibits.size() == most) {
            ++block.unshown;
        } else if (count > 0) {
            const auto panel = std::make_shared<const Panel>(draw_cutout(held, row, *part.component, *part.workshop));
            block.exhibits.push_back({panel->size, times(static_cast<std::size_t>(count)),
                                      [panel](double scale) { return as_thumbnail(panel->picture, scale); }});
        }
    }
}

/// With the number of each of its parts.
void add_exhibits(const Board&, const Section& part, Block& block) {
    const Workshop& workshop = *part.workshop;
    const auto sets = static_cast<std::size_t>(workshop.game().print.sets);
    std::vector<Cutting> tiles;
    Rect whole;
    for (std::size_t index = 0; index < part.pages / sets; ++index) {
        whole = whole.joined(tiles.emplace_back(part.draw(index, {0, 0}).cuttings.front()).cut.bounds());
    }
    block.stature = tiles.size() > 1 ? 3.6 : 1.7;
    const auto draw = [tiles, &workshop](double scale) {
        Picture picture;
        for (const Cutting& tile : tiles) {
            picture.add(Group{share(as_thumbnail(*tile.face, scale)), {}, tile.cut});
            picture.stroke(tile.cut, {black, 0.2 / scale});
            if (const Point at = tile.cut.bounds().centre(); tiles.size() > 1) {
                picture.add(Shape{circle(at, 3.2 / scale), white, Stroke{black, 0.25 / scale}});
                const TextStyle style{.size = points(11), .weight = 700, .colour = black, .align = Align::centre};
                picture.place(workshop.type().label(std::to_string(tile.row + 1), style, {}),
                              Transform::move(at) * Transform::scale(1 / scale));
            }
        }
        return picture;
    };
    block.exhibits.push_back({whole.size(), times(sets), draw});
}

void add_exhibits(const Document&, const Section&, Block&) {}

std::vector<Block> blocks_of(const Sections& parts) {
    std::vector<Block> blocks;
    const Component* last = nullptr;
    for (const Section& part : parts) {
        if (std::exchange(last, part.component) != part.component) {
            Block& block = blocks.emplace_back(Block{part.component->title});
            std::visit([&](const auto& content) { add_exhibits(content, part, block); }, part.component->content);
        }
    }
    std::erase_if(blocks, [](const Block& block) { return block.exhibits.empty(); });
    std::ranges::stable_sort(blocks, {}, [](const Block& block) { return std::max(1.0, block.stature); });
    return blocks;
}

struct Filled {
    double height = 0;
    std::size_t rows = 0;
};

class PartsPage {
public:
    PartsPage(const Rect& area, const Workshop& workshop) : area_(area), workshop_(&workshop) {}

    /// With no card's longer side above `side`, and `air` more between rows. Without a `picture`, it only measures.
    Filled arrange(const std::vector<Block>& blocks, double side, double air, Picture* picture) const {
        struct Shelf {
            std::vector<std::pair<const Block*, double>> blocks; ///< each with how far across it starts
            Size size;
        };
        std::vector<Shelf> shelves;
        std::ptrdiff_t last_shelf = 0;
        double last_height = 0;
        for (const Block& block : blocks) {
            constexpr double most_growth = 1.3; // of a row, for a block that comes later
            const Size needed = lay_out(block, side, {}, nullptr);
            // Blocks of one height are most often a series, which keeps its order.
            const bool in_series = std::abs(std::exchange(last_height, needed.height) - needed.height) < 1;
            auto shelf =
                std::find_if(shelves.begin() + (in_series ? last_shelf : 0), shelves.end(), [&](const Shelf& one) {
                    return one.size.width + needed.width <= area_.width &&
                           (&one == &shelves.back() || needed.height <= one.size.height * most_growth);
                });
            last_shelf = shelf - shelves.begin();
            Shelf& taker = shelf != shelves.end() ? *shelf : shelves.emplace_back();
            taker.blocks.emplace_back(&block, taker.size.width);
            taker.size = {taker.size.width + needed.width + block_gap, std::max(taker.size.height, needed.height)};
        }
        double y = 0;
        for (const Shelf& shelf : shelves) {
            for (std::size_t n = 0; picture != nullptr && n < shelf.blocks.size(); ++n) {
                lay_out(*shelf.blocks[n].first, side, area_.origin() + Point{shelf.blocks[n].second, y}, picture);
            }
            y += shelf.size.height + thumbnail_gap + air;
        }
        return {y, shelves.size()};
    }

private:
    Size lay_out(const Block& block, double side, Point corner, Picture* picture) const {
        const TextStyle style{.size = points(9), .weight = 700, .colour = black};
        const std::string title =
            block.title + (block.unshown > 0
                               ? "  " + workshop_->game().word("parts_more", {{"n", std::to_string(block.unshown)}})
                               : "");
        Size size{std::min(area_.width, workshop_->type().width_of(title, style)), block_heading};
        Point pen{0, block_heading};
        for (const Exhibit& exhibit : block.exhibits) {
            const double scale =
                std::min({1.0, side * block.stature / std::max(exhibit.size.width, exhibit.size.height),
                          area_.width / exhibit.size.width});
            const Size shown{exhibit.size.width * scale, exhibit.size.height * scale};
            if (pen.x > 0 && pen.x + shown.width > area_.width) {
                pen = {0, size.height + thumbnail_gap / 2};
            }
            if (picture != nullptr) {
                picture->place(exhibit.draw(scale), Transform::move(corner + pen) * Transform::scale(scale));
                add_caption(exhibit.caption, Rect::of(shown).moved(corner + pen), *picture);
            }
            size = {std::max(size.width, pen.x + shown.width),
                    std::max(size.height, pen.y + shown.height + (exhibit.caption.empty() ? 1 : caption_height))};
            pen.x += shown.width + thumbnail_gap;
        }
        if (picture != nullptr) {
            picture->place(workshop_->type().label(title, style, corner + Point{0, 2.8}, area_.width));
            picture->stroke(segment(corner + Point{0, 5.4}, corner + Point{size.width, 5.4}),
                            {margin_colour(*workshop_), 0.1});
        }
        return size;
    }

    void add_caption(const std::string& caption, const Rect& above, Picture& picture) const {
        constexpr std::size_t longest = 60;
        const TextStyle style{.size = points(6.5), .colour = black, .align = Align::centre};
        std::string text(trimmed(caption));
        for (std::u32string kept = characters(text).substr(0, longest);
             !kept.empty() && workshop_->type().width_of(text, style) > above.width + thumbnail_gap / 2;) {
            kept.pop_back();
            text.clear();
            std::ranges::for_each(kept, [&](char32_t character) { text += utf8(character); });
            text += "…";
        }
        picture.place(
            as_thumbnail(workshop_->type().label(text, style, above.at(0.5, 1) + Point{0, caption_height / 2}), 1));
    }

    Rect area_;
    const Workshop* workshop_;
};

/// Leaves out a tenth of the longest block's things, or else the last block.
void thin_out(std::vector<Block>& blocks) {
    Block& longest = *std::ranges::max_element(blocks, {}, [](const Block& block) { return block.exhibits.size(); });
    if (const std::size_t count = longest.exhibits.size(); count > 1) {
        longest.unshown += count / 10 + 1;
        longest.exhibits.resize(count - count / 10 - 1);
    } else {
        blocks.pop_back();
    }
}

} // namespace

std::optional<Page> draw_parts_page(const Sections& parts, const Workshop& workshop) {
    constexpr int largest_side = 60;
    constexpr int least_side = 14;
    constexpr double title_height = 17;
    const Game& game = workshop.game();
    Page page{game.print.usual_paper(), {}, game.word("parts")};
    const Rect whole = Rect::of(page.size).grown(-std::min(14.0, page.size.shorter() / 8));
    const Rect area{whole.x, whole.y + title_height, whole.width, whole.height - title_height};
    std::vector<Block> blocks = workshop.draft ? std::vector<Block>{} : blocks_of(parts);
    const PartsPage layout(area, workshop);
    int side = largest_side;
    while (!blocks.empty() && layout.arrange(blocks, side, 0, nullptr).height > area.height) {
        if (side > least_side) {
            --side;
        } else {
            thin_out(blocks);
        }
    }
    if (blocks.empty()) {
        return std::nullopt;
    }
    const Colour colour = game.cover.colour(workshop.scope()).value_or(soft_black);
    const Colour ink = luminance(colour) < 0.2 ? colour : dark(colour);
    const TextStyle heading{.size = points(20),
                            .weight = 700,
                            .colour = game.print.ink == Ink::mono ? black : ink,
                            .font = workshop.font(game.cover.font(workshop.scope()))};
    page.picture.place(workshop.type().label(page.bookmark, heading, whole.origin() + Point{0, 4}, whole.width));
    page.picture.place(workshop.type().label(game.word("parts_how"), {.size = points(9.5)},
                                             whole.origin() + Point{0, 11.5}, whole.width));
    const Filled filled = layout.arrange(blocks, side, 0, nullptr);
    layout.arrange(blocks, side, std::min(block_gap, (area.height - filled.height) / static_cast<double>(filled.rows)),
                   &page.picture);
    return page;
}

} // namespace pb

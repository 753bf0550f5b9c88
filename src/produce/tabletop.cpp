#include "produce/tabletop.h"

#include "base/address.h"
#include "base/quantity.h"
#include "layout/board/board_picture.h"
#include "layout/piece/cutouts.h"
#include "layout/piece/faces.h"

#include <nlohmann/json.hpp>

namespace pb {
namespace {

using Json = nlohmann::ordered_json;

constexpr double most_pixels = 4096;
constexpr double mm_per_unit = 28.7; // a card of scale 1 is about 2.2 by 3.1 units
constexpr double token_pitch = 0.15; // in a stack
constexpr std::size_t sheet_columns = 10;
constexpr std::size_t sheet_slots = 70;

int tile_type(Outline outline) {
    switch (outline) {
    case Outline::hexagon: return 1;
    case Outline::round: return 2;
    case Outline::rounded: return 3;
    case Outline::rectangle: break;
    }
    return 0;
}

int card_type(const Pieces& pieces) {
    constexpr int rounded_rectangle = 0;
    constexpr int hexagon = 3;
    constexpr int circle = 4;
    if (pieces.outline == Outline::hexagon) {
        return hexagon;
    }
    return pieces.outline == Outline::round ? circle : rounded_rectangle;
}

/// So that two regiments of foot are told apart.
std::string nickname_of(const Fields& row, const Game& game) {
    const std::string name = game.unit_name(row);
    const std::string& label = row[column::label].text;
    const std::string side = game.side_name(row[column::side].text);
    return (name.find(label) == std::string::npos ? label + " " : "") + name +
           (side.empty() || side == name ? "" : " (" + side + ")");
}

class Tabletop {
public:
    Tabletop(const Job& job, const fs::path& folder, Staging& staging)
        : job_(&job), folder_(absolute_path(folder)), staging_(&staging) {}

    void add(const Output& output, const Component& component) {
        std::visit([&](const auto& content) { add(content, component, output); }, component.content);
    }

    void finish(const Game& game) {
        set_up_boards();
        const Json save{{"SaveName", game.title},
                        {"GameMode", ""},
                        {"Date", ""},
                        {"Table", ""},
                        {"Sky", ""},
                        {"Note", game.credits},
                        {"Rules", ""},
                        {"ObjectStates", objects_}};
        write_file(staging_->stage(game.name + ".json"),
                   save.dump(1, ' ', false, Json::error_handler_t::replace) + "\n");
    }

private:
    void add(const Pieces& pieces, const Component& component, const Output& output) {
        if (pieces.kind == PieceKind::cards) {
            add_deck(pieces, component, *output.workshop);
        } else {
            add_tokens(pieces, component, *output.workshop);
        }
    }

    /// A tile is two of its own units tall, and is turned half round to face the player.
    void add(const Board& board, const Component& component, const Output& output) {
        constexpr double top_of_tile = 0.1;
        auto [panel, sheet] = draw_and_measure_board(component, *output.workshop);
        const Point from_middle = sheet.origin - Rect::of(sheet.size).centre();
        const Point middle = add_sheet(std::move(panel), component.name, component.title);
        Json& snap_points = objects_.back()["AttachedSnapPoints"] = Json::array();
        for (const BoardCell& cell : board.cells) {
            if (const Point at = (cell.centre + from_middle) * (2 / sheet.size.height); board.shows(cell)) {
                snap_points.push_back({{"Position", {{"x", -at.x}, {"y", top_of_tile}, {"z", at.y}}}});
            }
        }
        boards_.emplace_back(&board, middle + from_middle * (1 / mm_per_unit));
    }

    /// Moves the pieces that stand on a board there, as far as they go round.
    void set_up_boards() {
        constexpr double above_board = 1.2;
        for (const auto& [board, origin] : boards_) {
            std::map<std::size_t, int> stacks;
            for (const Placement& place : board->places) {
                std::vector<std::size_t>& spare = tokens_[{folded(place.component), place.row}];
                if (!spare.empty() && board->shows(board->cells[place.cell])) {
                    const Point at = origin + board->cells[place.cell].centre * (1 / mm_per_unit);
                    objects_[spare.back()]["Transform"].update(Json{
                        {"posX", at.x}, {"posY", above_board + token_pitch * stacks[place.cell]++}, {"posZ", -at.y}});
                    spare.pop_back();
                }
            }
        }
    }

    void add(const Tracks& tracks, const Component& component, const Output& output) {
        for (std::size_t row = 0; row < tracks.rows.items.size(); ++row) {
            add_sheet(draw_cutout(tracks, row, component, *output.workshop),
                      component.name + "-" + std::to_string(row + 1), component.title);
        }
    }

    /// The table has its own dice, and needs no box.
    void add(const Nets& nets, const Component& component, const Output&) {
        for (int n = 0; nets.is_die() && n < component.count(); ++n) {
            objects_.push_back(object("Die_" + std::to_string(nets.rows_each), component.title, room_for({25, 25}), 1));
        }
    }

    void add(const Document&, const Component& component, const Output& output) {
        write_file(staging_->stage(component.name + ".pdf"),
                   pdf_of(output, output.workshop->game().language, job_->pdf_dpi()));
        objects_.push_back(object("Custom_PDF", component.title, room_for({110, 150}), 1));
        objects_.back()["CustomPDF"] = {
            {"PDFUrl", address_of(component.name + ".pdf")}, {"PDFPassword", ""}, {"PDFPage", 0}, {"PDFPageOffset", 0}};
    }

    [[nodiscard]] std::string address_of(const std::string& name) const {
        if (const std::string& base = job_->base_address; !base.empty()) {
            return as_uri(base) + (base.ends_with('/') ? "" : "/") + escaped_for_address(name);
        }
        return file_address(to_text(folder_ / to_path(name)));
    }

    std::string image(const std::string& name, const Page& page) {
        const double dpi = std::min<double>(job_->dpi.value_or(usual_dpi),
                                            most_pixels / std::max(page.size.width, page.size.height) * mm_per_inch);
        write_file(staging_->stage(name + ".png"), png_of(page, std::max(1, static_cast<int>(dpi))));
        return address_of(name + ".png");
    }

    /// The next free place, in rows across the table.
    Point room_for(Size size) {
        constexpr double table_width = 1100;
        constexpr double gap = 10;
        if (next_.x > 0 && next_.x + size.width > table_width) {
            next_ = {0, bottom_ + gap};
        }
        const Rect box = Rect::of(size).moved(next_);
        next_.x += size.width + gap;
        bottom_ = std::max(bottom_, box.bottom());
        return (box.centre() - Point{table_width / 2, table_width / 3}) * (1 / mm_per_unit);
    }

    Json object(const std::string& kind, const std::string& title, Point at, double scale, double height = 1) {
        return {{"GUID", std::to_string(100'000 + ++count_)},
                {"Name", kind},
                {"Transform",
                 {{"posX", at.x},
                  {"posY", height},
                  {"posZ", -at.y},
                  {"rotX", 0},
                  {"rotY", 180},
                  {"rotZ", 0},
                  {"scaleX", scale},
                  {"scaleY", kind == "Figurine_Custom" ? scale : 1},
                  {"scaleZ", scale}}},
                {"Nickname", title},
                {"Description", ""},
                {"ColorDiffuse", {{"r", 1}, {"g", 1}, {"b", 1}}},
                {"Locked", false}};
    }

    static Json tile(const std::string& front, const std::string& back, int shape) {
        return {{"ImageURL", front},
                {"ImageSecondaryURL", back},
                {"ImageScalar", 1},
                {"WidthScale", 0},
                {"CustomTile", {{"Type", shape}, {"Thickness", 0.1}, {"Stackable", false}, {"Stretch", true}}}};
    }

    /// Returns where its middle lies.
    Point add_sheet(Panel panel, const std::string& name, const std::string& title) {
        const Point middle = room_for(panel.size);
        objects_.push_back(object("Custom_Tile", title, middle, panel.size.height / mm_per_unit / 2));
        objects_.back()["Locked"] = true;
        objects_.back()["CustomImage"] = tile(image(name, {panel.size, std::move(panel.picture), {}}), "", 0);
        return middle;
    }

    static void put(Page& page, const PieceFaces& faces, std::size_t row, bool back, Point corner) {
        Group face = back && faces.has_back(row) ? faces.back(row) : faces.front(row);
        face.transform = Transform::move(corner);
        page.picture.add(std::move(face));
    }

    /// Square and flat: the table gives each piece its shape.
    static Pieces squared(Pieces pieces) {
        pieces.outline = Outline::rectangle;
        pieces.base = pieces.bleed = 0;
        return pieces;
    }

    void add_tokens(const Pieces& pieces, const Component& component, const Workshop& workshop) {
        const Pieces flat = squared(pieces);
        const PieceFaces faces(flat, workshop);
        const int shape = tile_type(pieces.outline);
        for (std::size_t row = 0; row < pieces.rows.items.size(); ++row) {
            const Row& entry = pieces.rows.items[row];
            const auto side = [&](bool back) {
                Page page{pieces.size, {}, {}};
                put(page, faces, row, back, {});
                std::string& address = faces_[{looks_.of(page.picture), describe(page.size)}];
                if (address.empty()) {
                    address = image(component.name + "-" + std::to_string(row + 1) + (back ? "-back" : ""), page);
                }
                return address;
            };
            const std::string front = entry.count > 0 ? side(false) : "";
            const std::string back = entry.count > 0 && faces.has_back(row) ? side(true) : front;
            const Point at = entry.count > 0 ? room_for(pieces.size) : Point{};
            for (int n = 0; n < entry.count; ++n) {
                tokens_[{folded(component.name), row}].push_back(objects_.size());
                objects_.push_back(object(
                    pieces.base > 0 ? "Figurine_Custom" : "Custom_Tile", nickname_of(entry.fields, workshop.game()),
                    pieces.base > 0 && n > 0 ? room_for(pieces.size) : at, pieces.size.height / mm_per_unit / 2,
                    pieces.base > 0 ? 1 : 1 + token_pitch * n));
                objects_.back()["CustomImage"] =
                    pieces.base > 0
                        ? Json{{"ImageURL", front}, {"ImageSecondaryURL", back}, {"ImageScalar", 1}, {"WidthScale", 0}}
                        : tile(front, back, shape);
            }
        }
    }

    Json card_sheet(const Pieces& pieces, const PieceFaces& faces, const std::vector<std::size_t>& rows,
                    const std::string& name) {
        const std::size_t columns = std::clamp<std::size_t>(rows.size(), 2, sheet_columns);
        const std::size_t down = std::max<std::size_t>(2, (rows.size() + columns - 1) / columns);
        Page fronts{
            {pieces.size.width * static_cast<double>(columns), pieces.size.height * static_cast<double>(down)}, {}, {}};
        const bool unique =
            std::ranges::any_of(rows, [&](std::size_t row) { return !faces.same_back(row, rows.front()); });
        Page backs{unique ? fronts.size : pieces.size, {}, {}};
        backs.picture.fill(rectangle(Rect::of(backs.size)),
                           faces.has_back(rows.front()) ? white : Colour::hex(0x24364f));
        for (std::size_t slot = 0; slot < rows.size(); ++slot) {
            const std::size_t line = slot / columns;
            const Point corner{pieces.size.width * static_cast<double>(slot % columns),
                               pieces.size.height * static_cast<double>(line)};
            put(fronts, faces, rows[slot], false, corner);
            if (faces.has_back(rows[slot]) && (unique || slot == 0)) {
                put(backs, faces, rows[slot], true, corner);
            }
        }
        return {{"FaceURL", image(name, fronts)},
                {"BackURL", image(name + "-back", backs)},
                {"NumWidth", columns},
                {"NumHeight", down},
                {"BackIsHidden", true},
                {"UniqueBack", unique},
                {"Type", card_type(pieces)}};
    }

    void add_deck(const Pieces& pieces, const Component& component, const Workshop& workshop) {
        const Pieces flat = squared(pieces);
        const PieceFaces faces(flat, workshop);
        std::vector<std::vector<std::size_t>> sheets;
        for (std::size_t row = 0; row < pieces.rows.items.size(); ++row) {
            if (pieces.rows.items[row].count > 0) {
                (sheets.empty() || sheets.back().size() == sheet_slots ? sheets.emplace_back() : sheets.back())
                    .push_back(row);
            }
        }
        const Point at = room_for(pieces.size);
        const double scale = pieces.size.height / 88;
        const auto face_down = [&](const std::string& kind, const std::string& title) {
            Json cards = object(kind, title, at, scale);
            cards["Transform"]["rotZ"] = 180;
            return cards;
        };
        Json deck = face_down("Deck", component.title);
        for (const std::vector<std::size_t>& rows : sheets) {
            const std::string number = std::to_string(++sheets_);
            const Json sheet =
                card_sheet(pieces, faces, rows, component.name + "-" + std::to_string(&rows - sheets.data() + 1));
            deck["CustomDeck"][number] = sheet;
            for (std::size_t slot = 0; slot < rows.size(); ++slot) {
                for (int n = 0; n < pieces.rows.items[rows[slot]].count; ++n) {
                    Json card = face_down("Card", name_of_row(pieces.rows.items[rows[slot]].fields));
                    card["CardID"] = sheets_ * 100 + slot;
                    card["CustomDeck"][number] = sheet;
                    deck["DeckIDs"].push_back(card["CardID"]);
                    deck["ContainedObjects"].push_back(std::move(card));
                }
            }
        }
        objects_.push_back(pieces.rows.total() == 1 ? deck["ContainedObjects"][0] : deck);
    }

    const Job* job_;
    fs::path folder_;
    Staging* staging_;
    Json objects_ = Json::array();
    LastingLooks looks_;
    std::map<std::pair<Look, std::string>, std::string>
        faces_; ///< the address of each token's image, by its look and size
    std::map<std::pair<std::string, std::size_t>, std::vector<std::size_t>>
        tokens_;                                         ///< the objects of a component's row
    std::vector<std::pair<const Board*, Point>> boards_; ///< with where each one's origin lies
    Point next_;
    double bottom_ = 0;
    int count_ = 0;
    std::size_t sheets_ = 0;
};

} // namespace

void write_tabletop(const Plan& plan, const Job& job, const fs::path& folder, Staging& staging) {
    Tabletop table(job, folder, staging);

    for (const Output& output : plan.outputs) {
        const Component* component = output.sections.front().component;
        if (component != nullptr && (component->in_kit || !job.only.empty())) {
            table.add(output, *component);
        }
    }
    table.finish(*plan.game);
}

} // namespace pb

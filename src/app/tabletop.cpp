#include "app/tabletop.h"

#include "layout/board/board_picture.h"
#include "layout/cutouts.h"
#include "layout/faces.h"

#include <nlohmann/json.hpp>

namespace pb {
namespace {

using Json = nlohmann::ordered_json;

constexpr double most_pixels = 4096;
constexpr double mm_per_unit = 28.7; // a card of scale 1 is about 2.2 by 3.1 units
constexpr std::size_t sheet_columns = 10;
constexpr std::size_t sheet_slots = 70;

class Tabletop {
public:
    Tabletop(const Job& job, const fs::path& folder, Staging& staging)
        : job_(&job), folder_(fs::absolute(folder).lexically_normal()), staging_(&staging) {}

    void add(const Output& output, const Component& component, const Studio& studio) {
        if (const auto* pieces = std::get_if<Pieces>(&component.content)) {
            component.kind == "cards" ? add_deck(*pieces, component, studio) : add_tokens(*pieces, component, studio);
        } else if (component.kind == "board") {
            add_sheet(draw_board(component, studio), component.name, component.title);
        } else if (const auto* tracks = std::get_if<Tracks>(&component.content)) {
            for (std::size_t row = 0; row < tracks->rows.items.size(); ++row) {
                add_sheet(draw_track(*tracks, row, component, studio), component.name + "-" + std::to_string(row + 1),
                          component.title);
            }
        } else if (const auto* nets =
                       std::get_if<Nets>(&component.content)) { // the table has its own dice, and needs no box
            for (int n = 0; nets->faces > 1 && n < component.count(); ++n) {
                objects_.push_back(
                    object("Die_" + std::to_string(nets->faces), component.title, room_for({25, 25}), 1));
            }
        } else {
            write_file(staging_->stage(component.name + ".pdf"),
                       pdf_of(output, studio.game().language, job_->pdf_dpi()));
            objects_.push_back(object("Custom_PDF", component.title, room_for({110, 150}), 1));
            objects_.back()["CustomPDF"] = {{"PDFUrl", address_of(component.name + ".pdf")},
                                            {"PDFPassword", ""},
                                            {"PDFPage", 0},
                                            {"PDFPageOffset", 0}};
        }
    }

    void finish(const Game& game) {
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
    [[nodiscard]] std::string address_of(const std::string& name) const {
        return "file://" + (folder_ / name).string();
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

    void add_sheet(Panel panel, const std::string& name, const std::string& title) {
        objects_.push_back(object("Custom_Tile", title, room_for(panel.size), panel.size.height / mm_per_unit / 2));
        objects_.back()["Locked"] = true;
        objects_.back()["CustomImage"] = tile(image(name, {panel.size, std::move(panel.picture), {}}), "", 0);
    }

    static void put(Page& page, const Faces& faces, std::size_t row, bool back, Point corner) {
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

    void add_tokens(const Pieces& pieces, const Component& component, const Studio& studio) {
        const Pieces flat = squared(pieces);
        const Faces faces(flat, studio);
        const int shape = pieces.outline == Outline::hexagon   ? 1
                          : pieces.outline == Outline::round   ? 2
                          : pieces.outline == Outline::rounded ? 3
                                                               : 0;
        for (std::size_t row = 0; row < pieces.rows.items.size(); ++row) {
            const Row& entry = pieces.rows.items[row];
            const auto side = [&](bool back) {
                Page page{pieces.size, {}, {}};
                put(page, faces, row, back, {});
                return image(component.name + "-" + std::to_string(row + 1) + (back ? "-back" : ""), page);
            };
            const std::string front = entry.count > 0 ? side(false) : "";
            const std::string back = entry.count > 0 && faces.has_back(row) ? side(true) : front;
            const Point at = entry.count > 0 ? room_for(pieces.size) : Point{};
            for (int n = 0; n < entry.count; ++n) {
                objects_.push_back(object(pieces.base > 0 ? "Figurine_Custom" : "Custom_Tile",
                                          studio.game().unit_name(entry.fields),
                                          pieces.base > 0 && n > 0 ? room_for(pieces.size) : at,
                                          pieces.size.height / mm_per_unit / 2, pieces.base > 0 ? 1 : 1 + 0.15 * n));
                objects_.back()["CustomImage"] =
                    pieces.base > 0
                        ? Json{{"ImageURL", front}, {"ImageSecondaryURL", back}, {"ImageScalar", 1}, {"WidthScale", 0}}
                        : tile(front, back, shape);
            }
        }
    }

    Json card_sheet(const Pieces& pieces, const Faces& faces, const std::vector<std::size_t>& rows,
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
                {"Type", 0}};
    }

    void add_deck(const Pieces& pieces, const Component& component, const Studio& studio) {
        const Pieces flat = squared(pieces);
        const Faces faces(flat, studio);
        std::vector<std::vector<std::size_t>> sheets;
        for (std::size_t row = 0; row < pieces.rows.items.size(); ++row) {
            if (pieces.rows.items[row].count > 0) {
                (sheets.empty() || sheets.back().size() == sheet_slots ? sheets.emplace_back() : sheets.back())
                    .push_back(row);
            }
        }
        const Point at = room_for(pieces.size);
        const double scale = pieces.size.height / 88;
        Json deck = object("Deck", component.title, at, scale);
        for (const std::vector<std::size_t>& rows : sheets) {
            const std::string number = std::to_string(++sheets_);
            const Json sheet =
                card_sheet(flat, faces, rows, component.name + "-" + std::to_string(&rows - sheets.data() + 1));
            deck["CustomDeck"][number] = sheet;
            for (std::size_t slot = 0; slot < rows.size(); ++slot) {
                for (int n = 0; n < pieces.rows.items[rows[slot]].count; ++n) {
                    Json card = object("Card", name_of_row(pieces.rows.items[rows[slot]].fields), at, scale);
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
    Point next_;
    double bottom_ = 0;
    int count_ = 0;
    std::size_t sheets_ = 0;
};

} // namespace

void write_tabletop(const Plan& plan, const Job& job, const fs::path& folder, Staging& staging) {
    Tabletop table(job, folder, staging);
    const Game& game = plan.studios.front().game();
    for (const Output& output : plan.outputs) {
        const Component* component = output.sections.front().component;
        if (component != nullptr && (component->in_kit || !job.only.empty())) {
            const auto studio = std::ranges::find_if(
                plan.studios, [&](const Studio& one) { return one.game().component(component->name) == component; });
            table.add(output, *component, studio != plan.studios.end() ? *studio : plan.studios.front());
        }
    }
    table.finish(game);
}

} // namespace pb

#include "layout/document/figures.h"

#include "base/address.h"
#include "layout/board/board_picture.h"
#include "layout/board/furniture.h"
#include "layout/data_tables.h"
#include "layout/document/descriptions.h"
#include "layout/piece/cutouts.h"
#include "layout/piece/proof.h"
#include "picture/ink.h"

namespace pb {

namespace {

constexpr double tallest_figure = 0.72; // of the page's area, unless it is told

Panel file_picture(const Phrase* file, Size room, const HouseStyle& house) {
    Panel panel;
    if (const SharedImage image = file != nullptr ? house.workshop.image((*file)(house.scope)) : nullptr) {
        panel.size = Rect::of(room).fitting(image->size).size();
        add_image(panel.picture, image, Rect::of(panel.size));
        proof_images(panel.picture, file->place(), house.workshop);
    }
    return panel;
}

/// Cropped and turned as its text shows it, and as large beside the type, if there is room.
Panel embedded_picture(const EmbeddedPicture& picture, const Place& place, Size room, const HouseStyle& house) {
    constexpr double word_type = points(10);
    const SharedImage image = house.workshop.image(picture, place);
    if (!image) {
        return {};
    }
    const Rect whole = Rect::of(image->size);
    const Rect& kept = picture.part;
    const Rect part{kept.x * whole.width, kept.y * whole.height, kept.width * whole.width, kept.height * whole.height};
    // Word turns a camera's sideways picture by a setting, which our decoder has already done.
    const bool is_turned = picture.size.shorter() > 0 && std::lround(std::abs(picture.degrees)) % 180 == 90 &&
                           (part.width > part.height) != (picture.size.width > picture.size.height);
    const Transform turning = Transform::rotate(is_turned ? 0 : picture.degrees);
    const Rect turned = turning(part);
    double scale = Rect::of(room).fitting(turned.size()).width / turned.width;
    if (picture.size.shorter() > 0) {
        const double own = std::sqrt(Rect::of(picture.size).area() / part.area());
        scale = std::min(scale, own * std::max(1.0, house.body.size / word_type));
    }
    Picture drawn;
    add_image(drawn, image, whole);
    Panel panel{{}, {turned.width * scale, turned.height * scale}};
    panel.picture.add(
        Group{share(std::move(drawn)), Transform::mapping(turned, Rect::of(panel.size)) * turning, rectangle(part)});
    proof_images(panel.picture, place, house.workshop);
    return panel;
}

Panel image_figure(const Figure& figure, Size room, const HouseStyle& house) {
    Panel panel = figure.embedded ? embedded_picture(*figure.embedded, figure.place, room, house)
                                  : file_picture(figure.file.get(house.workshop.problems()), room, house);
    panel.picture =
        with_ink(std::move(panel.picture), house.workshop.game().print.ink == Ink::mono ? Ink::mono : Ink::full);
    return panel;
}

Panel qr_figure(const Figure& figure, Size room, const HouseStyle& house) {
    constexpr double usual_ems = 8;
    const Phrase* text = figure.text.get(house.workshop.problems());
    const bool sized = figure.height.given() || figure.width.given();
    const double size = sized ? room.shorter() : std::min(room.shorter(), house.body.size * usual_ems);
    return text != nullptr ? draw_qr((*text)(house.scope), size, house.workshop.problems()) : Panel{};
}

Panel scaled(Panel whole, double scale) {
    Panel panel{{}, {whole.size.width * scale, whole.size.height * scale}};
    panel.picture.place(std::move(whole.picture), Transform::scale(scale));
    return panel;
}

Panel legend_figure(const Value& name, double width, const HouseStyle& house) {
    const Board* board = house.workshop.game().board(name, house.workshop.problems());
    if (board == nullptr) {
        return {};
    }
    Map map(*board, house.workshop, board->extent());
    if (house.large_print) {
        map.font = house.body.font;
    }
    return draw_legend(map, SetUp::dots, width);
}

Panel board_figure(const Figure& figure, const Value& name, Size room, const HouseStyle& house) {
    const Workshop& workshop = house.workshop;
    const Board* board = workshop.game().board(name, workshop.problems());
    if (board == nullptr) {
        return {};
    }
    const Component& component = *workshop.game().component(name.text);
    BoardView view{room, {}, figure.legend(house.scope), figure.set_up(house.scope)};
    for (const std::size_t corner : board->cells_named(figure.crop, workshop.problems())) {
        const Rect box = Rect::around(board->cells[corner].centre, board->grid.cell_size()).grown(1);
        view.part = view.part.value_or(box).joined(box);
    }
    view.legend_font = house.large_print ? house.body.font : "";
    // Its names keep up with large type.
    if (const double larger = std::floor(house.body.size / points(10) * 2) / 2; larger > 1) {
        view.room = {room.width / larger, room.height / larger};
        return scaled(draw_board(component, view, workshop), larger);
    }
    return draw_board(component, view, workshop);
}

Panel cutout_figure(const Value& name, Size room, const Workshop& workshop) {
    const Component* component = workshop.game().component(name.text);
    const auto first_cutout = [&]<class Held>(const Held& held) -> std::optional<Panel> {
        if constexpr (CutOutWhole<Held>) {
            if (!held.rows.items.empty()) {
                return draw_cutout(held, 0, *component, workshop);
            }
        }
        return std::nullopt;
    };
    auto whole = component != nullptr ? std::visit(first_cutout, component->content) : std::nullopt;
    if (!whole) {
        workshop.problems().error("unknown-component", name.place,
                                  say("there is no track or net named {0}", in_quotes(name.text)),
                                  suggestion(name.text, names_in(workshop.game().components)));
        return {};
    }
    const double scale = std::min(1.0, Rect::of(room).fitting(whole->size).width / whole->size.width);
    return scaled(std::move(*whole), scale);
}

DrawnFigure table_figure(const Figure& figure, FigureType type, const Value& from, const Frame& frame,
                         const HouseStyle& house) {
    const TableStyle style{house.small(), house.colour, figure.row_height(house.scope)};
    if (const Game& game = house.workshop.game(); type == FigureType::table && !figure.by.blank()) {
        Problems& problems = house.workshop.problems();
        const auto rows = select_rows({from}, figure.where, game, problems).value_or(std::vector<Counted>{});
        return draw_table(make_up_table(make_up_of(rows, figure.by, problems), figure.by, game), style, frame.box.width,
                          house);
    }
    TextTable table = type == FigureType::odds
                          ? odds_table(from, house.colour, house.workshop)
                          : data_table({from, figure.where, figure.columns, figure.place}, style, frame);
    return draw_table(std::move(table), style, frame.box.width, house);
}

DrawnFigure parts_of(const Figure& figure, FigureType type, Size room, const HouseStyle& house) {
    const Workshop& workshop = house.workshop;
    const Message whose = say("this figure");
    int layers_left = limits::layers_per_face;
    const Rect box = Rect::of({room.width, figure.height.given() ? room.height : room.width / 2});
    const Frame frame{workshop, house.scope, box, box, &whose, &layers_left};

    const bool stands_alone = type == FigureType::image || type == FigureType::qr || type == FigureType::layers;
    if (!stands_alone && figure.from.get(workshop.problems()) == nullptr) {
        return {};
    }
    const RowSource from = figure.from.value.value_or(Formula<RowSource>{})(house.scope);
    switch (type) {
    case FigureType::image: return {{image_figure(figure, room, house)}};
    case FigureType::qr: return {{qr_figure(figure, room, house)}};
    case FigureType::table:
    case FigureType::odds: return table_figure(figure, type, from.name, frame, house);
    case FigureType::forces: return draw_forces(figure, from, room.width, house);
    case FigureType::timeline: return {draw_timeline(figure, from, room.width, house)};
    case FigureType::chart: return {{draw_chart(figure, from, room.width, house)}};
    case FigureType::cutout: return {{cutout_figure(from.name, room, workshop)}};
    case FigureType::pieces: return {{draw_pieces(figure, from, room, house)}};
    case FigureType::board: return {{board_figure(figure, from.name, room, house)}};
    case FigureType::legend: return {{legend_figure(from.name, room.width, house)}};
    case FigureType::verdict: return {{draw_verdict(from.name, room.width, house)}};
    case FigureType::fighting: return {{draw_fighting(from.name, room, house)}};
    case FigureType::layers: break;
    }
    Picture picture;
    draw_layers(figure.layers, frame, picture);
    const Size size{box.width, std::max(box.height, picture.bounds.bottom())};
    return {{Panel{with_ink(std::move(picture), workshop.game().print.ink), size}}};
}

/// A figure's measures are meant for ordinary type, so it is drawn with that, in less room, and enlarged whole.
DrawnFigure in_large_print(const Figure& figure, FigureType type, Size room, HouseStyle house) {
    constexpr double usual_type = points(9);
    constexpr double legend_type = points(8);
    const bool has_legend = type == FigureType::legend || (type == FigureType::board && figure.legend(house.scope));
    const double larger = std::max(1.0, house.small().size / (has_legend ? legend_type : usual_type));
    const double taller = std::max(1.0, house.body.size / points(10));
    house.body.size /= larger;
    house.least_size /= larger;
    house.column_width /= larger;
    house.area = {house.area.width / larger, house.area.height / larger};
    if (figure.height.given()) {
        room.height = std::clamp(house.area.height * larger * tallest_figure, room.height, room.height * taller);
    }
    DrawnFigure drawn = parts_of(figure, type, {room.width / larger, room.height / larger}, house);
    for (Panel& part : drawn.parts) {
        part = scaled(std::move(part), larger);
    }
    return drawn;
}

bool runs_across_columns(const Figure& figure, FigureType type, const HouseStyle& house) {
    if (figure.wide(house.scope)) {
        return true;
    }
    if (type != FigureType::odds || !figure.from.value) {
        return false;
    }
    const TextTable table = odds_table((*figure.from.value)(house.scope).name, house.colour, house.workshop);
    return least_width(table, house.small(), house.workshop) > house.column_width;
}

/// Tables and lists have tagged their own parts by now. Any other figure is one picture.
void tag_as_picture(Panel& panel, const Figure& figure, FigureType type, const std::string& caption,
                    const HouseStyle& house) {
    if (!house.tag->children.empty() || panel.picture.empty()) {
        return;
    }
    std::string description = describe_figure(figure, type, caption, panel.picture, house);
    panel.picture = tagged_figure(std::move(panel.picture), Rect::of(panel.size), std::move(description), house.tag,
                                  type == FigureType::board ? Tag::Kind::map : Tag::Kind::figure);
    if (type == FigureType::qr && figure.text.value) {
        const std::string text = (*figure.text.value)(house.scope).text;
        house.tag->children.back()->words = {{.text = text, .link = is_address(text) ? as_uri(text) : ""}};
    }
}

} // namespace

DrawnFigure draw_table(TextTable table, const TableStyle& style, double width, const HouseStyle& house) {
    const Workshop& workshop = house.workshop;
    DrawnFigure drawn;
    for (const TextTable& part : split_to_fit(std::move(table), style.text, width, workshop)) {
        if (!drawn.parts.empty()) {
            drawn.parts.back().size.height += style.text.size;
        }
        drawn.headers.insert(drawn.parts.size());
        for (Panel& row : set_table(part, style, width, workshop, house.tag)) {
            drawn.parts.push_back({with_ink(std::move(row.picture), workshop.game().print.ink), row.size});
        }
    }
    return drawn;
}

DrawnFigure draw_figure(const Illustration& picture, const std::string& caption, const HouseStyle& house) {
    const auto figure = picture.figure(house.scope, house.workshop.game());
    const auto* named = figure ? figure->type.get(house.workshop.problems()) : nullptr;
    const auto type = named != nullptr ? (*named)(house.scope) : std::nullopt;
    if (!figure || !type) {
        return {};
    }
    const bool wide = runs_across_columns(*figure, *type, house);
    const Size& area = house.area;
    const double width = wide ? area.width : house.column_width;
    const Size room{std::min(width, figure->width(house.scope, width)),
                    figure->height.given() ? std::min(area.height, figure->height(house.scope, area.height))
                                           : area.height * tallest_figure};
    DrawnFigure drawn =
        house.large_print ? in_large_print(*figure, *type, room, house) : parts_of(*figure, *type, room, house);
    drawn.wide = wide;
    for (Panel& part : drawn.parts) {
        tag_as_picture(part, *figure, *type, caption, house);
        Panel centred{{}, {width, part.size.height}};
        centred.picture.place(std::move(part.picture), Transform::move({(width - part.size.width) / 2, 0}));
        part = std::move(centred);
    }
    return drawn;
}

} // namespace pb

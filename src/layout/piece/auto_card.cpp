#include "layout/piece/auto_card.h"

#include "layout/markup.h"
#include "picture/image.h"

namespace pb {
namespace {

constexpr Colour card_paper = Colour::hex(0xfffdf7);
constexpr Colour label_grey = Colour::hex(0x5f5b54);
constexpr double smallest_type = points(6);

std::string label_of(const std::string& column) { return capitalised(replaced(column, "_", " ")); }

/// The paragraphs and the list of values, set at one size.
struct Body {
    Picture picture;
    double height = 0;
    std::u32string missing;
};

class AutoCard {
public:
    AutoCard(const Pieces& pieces, std::size_t row, const Workshop& workshop)
        : row_(&pieces.rows.items[row].fields), plan_(&pieces.plan), workshop_(&workshop),
          unit_(std::min(pieces.size.width / 63, pieces.size.height / 70)), face_(Rect::of(pieces.size)),
          colour_(pieces.plan.colours.at(row)),
          accent_(luminance(colour_) < 0.2 ? colour_ : mix(colour_, black, 0.55)) {}

    Picture draw(double bleed) {
        for (const Field& field : row_->items) {
            report_formula(field.value.place, workshop_->problems());
        }
        const double border = std::max(3.0, 3.2 * unit_);
        picture_.fill(rectangle(face_.grown(bleed)), colour_, Role::background);
        Rect room = face_.grown(-border);
        draw_heading(room);
        picture_.fill(rectangle(room, 2 * unit_), card_paper, Role::background);
        draw_numbers(room);
        room = room.grown(-2.6 * unit_, -2.2 * unit_);
        const bool pictured = !(*row_)[plan_->image].text.empty();
        Body body = fitted_body(room.width, pictured ? room.height * 0.6 : room.height, room.height);
        const double spare = room.height - body.height;
        const double art_height = spare - (body.height > 0 ? 2 * unit_ : 0);
        const bool art = art_height > (pictured ? 4 : 9) * unit_;
        if (art) {
            draw_art({room.x, room.y, room.width, art_height});
        }
        picture_.place(std::move(body.picture),
                       Transform::move({room.x, room.y + std::max(0.0, art ? spare : spare / 2)}));
        report({{}, {}, smallest_type, 0, spare < -0.5, body.missing});
        return std::move(picture_);
    }

private:
    void report(const TextBlock& block) const { workshop_->report(block, row_->place, label_of_row(*row_)); }

    [[nodiscard]] double type_size(double in_points) const {
        return std::max(smallest_type, points(in_points) * unit_);
    }

    void put(const std::string& text, TextStyle style, const Rect& box) {
        if (text.empty()) {
            return;
        }
        style.align = Align::centre;
        TextBlock block = workshop_->type().set({{text}}, style, box.size(), smallest_type);
        report(block);
        picture_.place(std::move(block.picture), Transform::move({box.x, box.centre().y - block.size.height / 2}));
    }

    void draw_heading(Rect& room) {
        const std::string& category = (*row_)[plan_->category].text;
        const double title_height = plan_->title.empty() ? 0 : 9 * unit_;
        const double category_height = category.empty() ? 0 : type_size(7.5) * 1.5;
        put((*row_)[plan_->title].text,
            {.size = type_size(15),
             .weight = 700,
             .colour = ink_on(colour_),
             .font = "Roboto Slab",
             .line_height = 1.05},
            {room.x + 0.5, room.y, room.width - 1, title_height});
        if (!category.empty()) {
            put(plan_->labels_category ? label_of(plan_->category) + ": " + category : category,
                {.size = type_size(7.5), .weight = 600, .colour = ink_on(colour_), .wrap = false},
                {room.x, room.y + title_height - 0.6 * unit_, room.width, category_height});
        }
        const double taken = title_height + category_height + (title_height > 0 ? unit_ : 0);
        room = {room.x, room.y + taken, room.width, room.height - taken};
    }

    void draw_numbers(Rect& room) {
        const Strings shown = filled(plan_->numbers);
        if (shown.empty()) {
            return;
        }
        const double height = type_size(14) * 1.25 + smallest_type * 1.9;
        const double gap = 1.2 * unit_;
        const double count = static_cast<double>(shown.size());
        const double width = std::min(22 * unit_, (room.width - gap * (count + 1)) / count);
        room.height -= height + gap;
        Rect box{room.centre().x - (width * count + gap * (count - 1)) / 2, room.bottom(), width, height};
        for (const std::string& column : shown) {
            picture_.fill(rectangle(box, 1.3 * unit_), pale(colour_));
            put((*row_)[column].text, {.size = type_size(14), .weight = 900, .colour = accent_, .wrap = false},
                {box.x, box.y + 0.4, box.width, type_size(14) * 1.2});
            put(label_of(column), {.size = type_size(6.5), .weight = 600, .colour = accent_, .wrap = false},
                {box.x, box.bottom() - smallest_type * 1.9, box.width, smallest_type * 1.6});
            box.x += width + gap;
        }
    }

    /// The row's image; or else its initial in a medallion, so that a card with little to say is not empty.
    void draw_art(const Rect& box) {
        const Value& file = (*row_)[plan_->image];
        if (const SharedImage image = file.text.empty() ? nullptr : workshop_->image(file)) {
            add_image(picture_, image, box.fitting(image->size));
            return;
        }
        Picture rays;
        rays.fill(rectangle(box), pale(colour_), Role::background);
        Path wedges;
        for (int degrees = 0; degrees < 360; degrees += 20) {
            wedges.add(polygon({box.centre(), box.centre() + heading(degrees - 5) * face_.height,
                                box.centre() + heading(degrees + 5) * face_.height}));
        }
        rays.fill(wedges, mix(colour_, white, 0.78), Role::background);
        picture_.add(Group{share(std::move(rays)), {}, rectangle(box, 1.3 * unit_)});
        const std::u32string title = characters((*row_)[plan_->title].text);
        const double radius = std::min(box.size().shorter() * 0.38, 13 * unit_);
        if (!file.text.empty()) {
            put(file.text, {.size = type_size(8), .colour = accent_, .italic = true}, box.grown(-1));
        } else if (!title.empty()) {
            picture_.add(Shape{circle(box.centre(), radius), card_paper, Stroke{accent_, radius * 0.07}});
            picture_.stroke(circle(box.centre(), radius * 0.86), {accent_, radius * 0.02});
            put(upper_case(utf8(title.front())),
                {.size = radius * 1.2, .weight = 700, .colour = accent_, .font = "Roboto Slab"},
                Rect::around(box.centre(), {radius * 2, radius * 2}));
        }
    }

    [[nodiscard]] Strings filled(Strings columns) const {
        std::erase_if(columns, [&](const std::string& column) { return (*row_)[column].text.empty(); });
        return columns;
    }

    [[nodiscard]] Body fitted_body(double width, double wanted, double most) const {
        for (double size = type_size(9.5);; size = std::max(smallest_type, size - points(0.5))) {
            Body body = set_body(width, size);
            if (body.height <= (size > points(7.6) ? wanted : most) || size <= smallest_type) {
                return body;
            }
        }
    }

    double add_block(Body& body, const Spans& spans, const TextStyle& style, Point at, double width) const {
        TextBlock block = workshop_->type().set(spans, style, {width, any_height});
        body.missing += block.missing;
        body.picture.place(std::move(block.picture), Transform::move(at));
        return block.size.height;
    }

    [[nodiscard]] Body set_body(double width, double size) const {
        Body body;
        for (const std::string& column : filled(plan_->texts)) {
            Spans spans = parse_markup((*row_)[column], soft_black, *workshop_, Markup::none);
            if (column != plan_->texts.front()) {
                spans.insert(spans.begin(), {label_of(column) + ": ", true});
            }
            body.height += body.height > 0 ? size * 0.45 : 0;
            body.height += add_block(body, spans, {.size = size, .align = Align::centre}, {0, body.height}, width);
        }
        const Strings details = filled(plan_->details);
        const double small = std::max(smallest_type, size * 0.8);
        body.height += body.height > 0 && !details.empty() ? size * 0.5 : 0;
        for (const std::string& column : details) {
            const TextStyle label{.size = small, .colour = label_grey};
            const double split_at = std::min(width * 0.55, workshop_->type().width_of(label_of(column), label) + 0.1);
            const double top = body.height + small * 0.12;
            body.picture.stroke(segment({0, body.height}, {width, body.height}), {mix(colour_, white, 0.7), 0.12});
            body.height = top + small * 0.08 +
                          std::max(add_block(body, {{label_of(column)}}, label, {0, top}, split_at),
                                   add_block(body, {{(*row_)[column].text}},
                                             {.size = small, .weight = 700, .align = Align::right}, {split_at + 1, top},
                                             width - split_at - 1));
        }
        return body;
    }

    const Fields* row_;
    const CardPlan* plan_;
    const Workshop* workshop_;
    double unit_; ///< 1 on a poker card
    Rect face_;
    Colour colour_;
    Colour accent_; ///< that colour, dark enough for text
    Picture picture_;
};

} // namespace

Picture draw_auto_card(const Pieces& pieces, std::size_t row, const Workshop& workshop) {
    return AutoCard(pieces, row, workshop).draw(pieces.bleed);
}

} // namespace pb

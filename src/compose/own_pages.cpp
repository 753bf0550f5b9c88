#include "compose/own_pages.h"

#include "compose/document_pages.h"
#include "layout/markup.h"

namespace pb {

Passage plain_passage(Passage::Kind kind, const std::string& words, const Game& game, int number) {
    return {kind, number, {Run{.parts = {words}, .place = game.place}}, game.place};
}

Passage marked_paragraph(const std::string& words, const Workshop& workshop) {
    const Place& place = workshop.game().place;
    Passage paragraph{Passage::Kind::paragraph, 0, {}, place};
    for (const Span& span : parse_markup({words, place}, black, workshop)) {
        paragraph.text.push_back({.parts = {span.text}, .bold = span.bold, .italic = span.italic, .place = place});
    }
    return paragraph;
}

Passages opening_passages(const std::string& subtitle, const Game& game) {
    Passages both{plain_passage(Passage::Kind::heading, game.title, game, 1),
                  plain_passage(Passage::Kind::paragraph, subtitle, game)};
    both.back().text.front().italic = true; // which makes it the subtitle
    return both;
}

Passage table_row(const Strings& cells, std::size_t first_centred, std::size_t last_centred, const Game& game) {
    Passage row{Passage::Kind::row};
    for (std::size_t n = 0; n < cells.size(); ++n) {
        Passage& cell = row.children.emplace_back(plain_passage(Passage::Kind::cell, cells[n], game));
        cell.align = n >= first_centred && n <= last_centred ? Align::centre : Align::left;
        cell.text.front().bold = n == 0;
    }
    return row;
}

std::vector<Page> typeset_own_pages(Passages passages, const std::string& bookmark, const Workshop& workshop) {
    const Game& game = workshop.game();
    constexpr double margin = 14;
    constexpr double least_paper = 140; // on less, its table could not be read
    const Size paper = game.print.usual_paper();
    Document document;
    document.passages = std::move(passages);
    document.sheet = document.page = paper.shorter() < least_paper ? a4_paper : paper;
    document.margin = margin;
    document.text_size = points(10);
    document.font = {"Lato"};
    document.heading_font = game.museum.font.given ? game.museum.font : game.cover.font;
    document.colour = game.museum.colour.given ? game.museum.colour : game.cover.colour;
    document.justify = false;
    document.contents = false;
    document.answers = true;
    document.running_heads = false;
    Tag unused_tags;
    std::vector<Page> pages = typeset(document, {}, {}, workshop, unused_tags);
    pages.front().bookmark = bookmark;
    return pages;
}

} // namespace pb

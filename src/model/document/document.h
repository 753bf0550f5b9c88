// Rules, handouts and panels: their text, and the pages that it is set on.
#pragma once

#include "model/document/figure.h"
#include "model/document/live_value.h"

namespace pb {

/// Words in one manner, with the language's own quotation marks and dashes.
struct Run {
    std::vector<std::variant<std::string, LiveValue>> parts; ///< of a picture, its caption
    bool bold = false;
    bool italic = false;
    bool code = false;
    std::string link = {};
    std::shared_ptr<const Illustration> picture = {};
    Place place = {};
};
using Runs = std::vector<Run>;

struct Passage {
    enum class Kind {
        paragraph,
        heading,
        list,
        item,
        quote,
        table,
        row,
        cell,
        rule,
        code,
        answer,
        page_break,
        column_break
    };

    Kind kind = Kind::paragraph;
    int number = 0; ///< a heading's level; a list's first number, or -1 for bullets; an answer's lines
    Runs text = {};
    Place place = {};
    Align align = Align::left; ///< of a cell
    std::vector<Passage> children = {};
    std::string marker = {}; ///< of an item that has its own, such as "a)" or a tick box
};
using Passages = std::vector<Passage>;

enum class Fold { none, leaflet, booklet };

/// How a game's web page has a document.
enum class OnWeb { open, folded, none };

struct Document {
    std::vector<Source> sources;
    Passages passages;
    std::optional<RowSource> from; ///< it is set once for each of these rows
    Matcher where;

    Size sheet; ///< the paper that it is printed on
    Size page;  ///< of one page, panel or label
    Fold fold = Fold::none;
    bool two_sided = true;
    bool running_heads = true; ///< and page numbers
    double scale = 1;          ///< of its measures, from the canvas to the page
    double margin = 0;
    int columns = 1;
    int most_pages = 0; ///< none: as many as it takes
    Place pages_place;

    double text_size = 0;
    double grow = 1; ///< how many times larger the type may get, to fill its pages
    bool large_print = false;
    bool justify = true;
    Value font;
    Phrase heading_font;
    ColourFormula colour;
    std::optional<bool> contents;
    bool worksheet = false;
    bool answers = false;
    OnWeb on_web = OnWeb::open;
};

} // namespace pb

// The pictures, tables and diagrams of a document.
#pragma once

#include "base/embedded_picture.h"
#include "model/board/kinds.h"
#include "model/selection.h"
#include "model/template.h"

namespace pb {

enum class FigureType {
    image,
    pieces,
    cutout,
    board,
    legend,
    forces,
    table,
    odds,
    timeline,
    chart,
    qr,
    layers,
    verdict,
    fighting
};

struct Callout {
    std::optional<Offset> at;
    Phrase text;
};

struct Figure {
    std::string name;
    Place place;
    Needed<Formula<std::optional<FigureType>>> type;
    Needed<Formula<RowSource>> from;
    Matcher where;
    Needed<Phrase> file;
    std::shared_ptr<const EmbeddedPicture> embedded; ///< in place of a file
    Formula<bool> wide;
    Measure width;
    Measure height;
    Formula<double> scale;
    Formula<bool> reverse;
    std::optional<std::vector<Callout>> callouts;
    std::vector<Value> crop;
    Formula<bool> legend;
    Formula<std::optional<SetUp>> set_up;
    DataColumns columns;
    Measure row_height;
    Needed<Phrase> text;
    Phrase entry; ///< of a timeline: the text, which has a default there
    Phrase date;
    Formula<Value> value; ///< of a chart's bar, with its number however its thousands are marked
    Value by;             ///< the column whose values a table or a chart counts
    Layers layers;
    Phrase description;
};

/// "photo.jpg", "map", "map/legend", "map/0503-0907", "units/infantry" or "qr:...", in each reading that it may have.
struct FigureName {
    std::string whole;
    std::optional<std::string> qr_text = {};
    bool is_image_file = false;
    std::string owner = {};              ///< before the slash
    std::optional<FigureType> view = {}; ///< after it, if that is a word for one
    Strings corners = {};                ///< or else that as a crop
    std::vector<Pick> picks = {};        ///< and as a choice of rows
};

/// `![caption](name "options")`.
struct Illustration {
    Formula<FigureName> name;
    Figure asked; ///< the options, with the defaults for all else

    /// The figure that it names or implies. Nothing for a blank name, or an unknown one, which is reported.
    [[nodiscard]] std::optional<Figure> figure(const Scope& scope, const Game& game) const;
};

} // namespace pb

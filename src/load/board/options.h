#pragma once

// A board as it is written, before its cells are known.
#include "load/components/component.h"

namespace pb {

/// Each `Subtree` here is a cell's id, or `[column, row]`, or a list of those.
struct NameOptions {
    Value text;
    Subtree at;
};

struct LineOptions {
    Place place;
    Value type;
    Written<std::vector<Value>> through;
    std::optional<bool> along_edges;
    std::optional<CrossingType> crossing;
    bool run_off = true;
    double width = 1;
    NameOptions name;
};

struct AreaOptions {
    Needed<std::vector<Value>> cells;
    bool outline = false;
    bool named = true;
    NameOptions name;
};

struct LandmarkOptions {
    Needed<Value> type;
    Needed<Value> at;
    NameOptions name;
};

struct ObjectiveOptions {
    Place place;
    Needed<std::vector<Value>> at;
    std::optional<Value> area;
    Value points;
    std::string title;
    int turn = 0;
    std::optional<Value> side;
    NameOptions name;
};

struct PlaceOptions {
    Needed<Value> from;
    Matcher where;
    Needed<std::vector<Value>> at;
    NameOptions name;
};

struct ArrowOptions {
    ArrowType type = ArrowType::attack;
    Written<Subtree> through;
    std::optional<Value> side;
    std::optional<Colour> colour;
    NameOptions name;
};

struct LabelOptions {
    Needed<Value> text;
    Needed<Subtree> at;
    std::optional<Value> style;
    NoteLook look;
};

struct PointOptions {
    Needed<Value> id;
    Needed<Subtree> at;
    std::string label;
    std::vector<Value> links;
};

struct ScanOptions {
    Needed<Value> file;
    Scan scan;
};

struct MarkingOptions {
    Marking marking;
    Needed<Subtree> through;
    Needed<Subtree> from;
    Needed<Subtree> to;
    Needed<Subtree> at;
};

enum class GridKind { hex, square, points };
enum class Diagonals { none, all, alternate };

struct GridOptions {
    GridKind kind = GridKind::hex;
    bool flat_top = true;
    bool shift_even = true;
    Written<double> cell;
    Written<int> columns;
    Written<int> rows;
    Diagonals diagonals = Diagonals::none;
    bool letters = false;
    Numbering origin;
    Written<int> first_column;
    Written<int> first_row;
    Written<Oblique> oblique;
};

struct TiledOptions {
    std::optional<Value> file;
    Subtree terrains;
    std::vector<Value> layers;
    std::optional<Value> objects;
};

struct BoardOptions {
    ComponentOptions common;
    GridOptions grid;
    TiledOptions tiled;
    Board board; ///< with what needs no cells
    std::vector<Value> omit;
    std::optional<CellIds> ids;
    Subtree labels;
    Written<std::vector<PointOptions>> points;
    Subtree links;
    Written<std::optional<BoardFrame>> frame;
    Value theme;
    Subtree colours;
    std::optional<Ink> ink;
    bool bridges = true;
    std::optional<ScanOptions> scan;
    std::optional<Value> from;
    Written<std::vector<Value>> crop;
    Subtree modules;
    Subtree tiles;
    Written<std::vector<LineOptions>> lines;
    std::vector<AreaOptions> areas;
    std::vector<LandmarkOptions> landmarks;
    std::vector<ObjectiveOptions> objectives;
    std::vector<PlaceOptions> places;
    std::optional<Value> forces;
    std::vector<ArrowOptions> arrows;
    std::vector<LabelOptions> notes;
    std::vector<MarkingOptions> markings;
    Written<std::optional<Size>> size;
    Written<std::vector<SheetPanel>> panels;
};

void declare(Options& options, BoardOptions& board);
void declare(Options& options, LineOptions& line);
void declare(Options& options, AreaOptions& area);
void declare(Options& options, LandmarkOptions& landmark);
void declare(Options& options, ObjectiveOptions& objective);
void declare(Options& options, PlaceOptions& place);
void declare(Options& options, ArrowOptions& arrow);
void declare(Options& options, LabelOptions& label);
void declare(Options& options, PointOptions& point);
void declare(Options& options, ScanOptions& own);
void declare(Options& options, MarkingOptions& own);
void declare(Options& options, SheetPanel& panel);

} // namespace pb

// The one list of the kinds of layer. docs/extending.md shows how to add one.
#pragma once

#include "model/layers/group.h"
#include "model/layers/image.h"
#include "model/layers/parts.h"
#include "model/layers/shapes.h"
#include "model/layers/stack.h"
#include "model/layers/symbol.h"
#include "model/layers/tables.h"
#include "model/layers/text.h"

#define PB_EACH_LAYER_KIND(DO)                                                                                         \
    DO(RectLayer)                                                                                                      \
    DO(EllipseLayer)                                                                                                   \
    DO(LineLayer)                                                                                                      \
    DO(PolygonLayer)                                                                                                   \
    DO(PathLayer)                                                                                                      \
    DO(TextLayer)                                                                                                      \
    DO(ImageLayer)                                                                                                     \
    DO(SymbolLayer)                                                                                                    \
    DO(GroupLayer)                                                                                                     \
    DO(StackLayer)                                                                                                     \
    DO(TableLayer)                                                                                                     \
    DO(PieceLayer)                                                                                                     \
    DO(BoardLayer)                                                                                                     \
    DO(OddsLayer)                                                                                                      \
    DO(TerrainLayer)

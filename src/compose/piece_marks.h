// What a sheet of pieces says about cutting them, and about their not fitting it.
#pragma once

#include "impose/sheets.h"
#include "model/component.h"
#include "picture/picture.h"

namespace pb {

struct GuideStyle {
    Marks marks = Marks::crop;
    Rect allowed; ///< of the page
    bool on_back = false;
    Ink ink = Ink::full;
};

/// The outlines of the page's cuttings, and the marks round them.
void add_cutting_guides(Page& page, const Pieces& pieces, const GuideStyle& style);

void report_misfit(const SheetRequest& request, const Pieces& pieces, const Component& component, Problems& problems);

} // namespace pb

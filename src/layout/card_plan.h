// What each column of a table is for, judged from its name and its contents.
#pragma once

#include "game/pieces.h"

namespace pb {

struct CardPlan {
    std::string title;
    std::string image;
    std::string colour;
    std::string category; ///< picks each card's colour, if there is no colour column
    Strings categories;   ///< its values, in order of appearance
    Strings texts;        ///< paragraphs; the first needs no label
    Strings numbers;      ///< shown large along the foot
    Strings details;      ///< shown as a list of labelled values
};

CardPlan plan_card(const Rows& rows);

} // namespace pb

// The words for choices that several tables offer.
#pragma once

#include "base/printing.h"
#include "base/styles.h"
#include "model/board/kinds.h"

namespace pb {

inline constexpr std::array<Keyword<Duplex>, 4> duplex_words{
    {{"long", Duplex::long_edge}, {"short", Duplex::short_edge}, {"fold", Duplex::fold}, {"none", Duplex::none}}};
inline constexpr std::array<Keyword<Ink>, 3> ink_words{{{"full", Ink::full}, {"low", Ink::low}, {"mono", Ink::mono}}};
inline constexpr std::array<Keyword<SetUp>, 3> set_up_words{
    {{"dots", SetUp::dots}, {"counters", SetUp::counters}, {"none", SetUp::none}}};
inline constexpr std::array<Keyword<bool>, 2> edge_words{{{"centres", false}, {"edges", true}}};
inline constexpr std::array<Keyword<bool>, 2> reverse_words{{{"front", false}, {"back", true}}};
inline constexpr std::array<Keyword<bool>, 2> flat_top_words{{{"flat", true}, {"pointy", false}}};
inline constexpr std::array<Keyword<int>, 7> font_weights{{{"light", 300},
                                                           {"normal", 400},
                                                           {"regular", 400},
                                                           {"medium", 500},
                                                           {"semibold", 600},
                                                           {"bold", 700},
                                                           {"black", 900}}};

} // namespace pb

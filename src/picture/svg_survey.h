// What an SVG file draws, found without drawing it. librsvg leaves out in silence what it does not know, and takes as
// long as it is asked to.
#pragma once

#include "picture/svg_support.h"

#include <set>

namespace pb {

/// Only what is shown counts: not an unused definition, nor a hidden layer.
struct SvgSurvey {
    double copies = 0;       ///< how many more elements are drawn than are written; a long path counts as several
    double filter_steps = 0; ///< a blur is one, and a costlier effect several
    double pixels = 0;       ///< of all its embedded pictures
    bool masks_or_filters = false;
    bool pictures = false;
    bool unreadable_pictures = false;
    bool links = false;
    bool may_set_text = false;
    std::set<std::string> unknown_text;     ///< the elements that hold it
    std::set<std::string> unknown_paints;   ///< likewise
    std::set<std::string> font_families;    ///< each a CSS list
    std::set<SvgSetting> doubtful_settings; ///< that not every librsvg follows
    std::string text;
};

SvgSurvey survey_svg(const std::string& text);

} // namespace pb

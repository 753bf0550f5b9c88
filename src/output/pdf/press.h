// What makes a PDF one for a press: PDF/X-4, in four inks.
#pragma once

#include "output/pdf/objects.h"

namespace pb {

/// As a function or an operator takes it: in inks if there is a `separator`, or else in red, green and blue.
std::string components_of(Colour colour, bool fine, const Separator* separator);
inline const char* colour_space_for(const Separator* separator) {
    return separator != nullptr ? "/DeviceCMYK" : "/DeviceRGB";
}

/// Turns all the colours of a file that Cairo wrote into inks.
void separate_file(QPDF& file, const Separator& separator);

/// Adds the output intent and the metadata.
void claim_pdf_x(QPDF& pdf, const std::string& title, const Separator& separator);

} // namespace pb

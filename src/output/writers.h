// Pages to files. Each of these throws std::runtime_error if it cannot finish.
#pragma once

#include "picture/picture.h"

namespace pb {

enum class Format { pdf, svg, png };

class PdfWriter {
public:
    PdfWriter(const std::filesystem::path& file, const std::string& title, const std::string& language);
    ~PdfWriter();
    PdfWriter(const PdfWriter&) = delete;
    PdfWriter& operator=(const PdfWriter&) = delete;

    void add(const Page& page);
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

std::string svg_of(const Page& page);
std::string png_of(const Page& page, int dpi);
void write_file(const std::filesystem::path& file, std::string_view bytes);

} // namespace pb

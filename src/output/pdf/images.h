// The pictures of pixels in one PDF.
#pragma once

#include "output/image_store.h"
#include "output/pdf/objects.h"

namespace pb {

/// By identity, each image of pixels at the largest size that it prints.
using PrintedImages = std::map<std::string, ImageStore::Request>;

PrintedImages images_in(const Picture& picture);

/// An image is stored once, so it is packed only when all the pages are known.
class PdfImages {
public:
    PdfImages(QPDF& pdf, ImageStore& store) : pdf_(&pdf), store_(&store) {}

    void note(const PrintedImages& printed);
    /// What draws the image in the square from 0 to 1. It is empty until `finish`.
    Object form_of(const Image& image);
    void finish();

private:
    struct Use {
        std::optional<Colour> tint;
        Object form;
    };

    Object kept_stream(ImageStore::Shelf shelf, const RasterHeader& header);
    Object colour_space_of(const RasterHeader& header);
    Object colours_of(const ImageStore::Entry& entry, const Object& mask);
    Object plain_colour(Colour colour, PixelSize size, const Object& mask);
    void fill_in(const std::vector<Use>& uses, const ImageStore::Entry& entry);

    QPDF* pdf_;
    ImageStore* store_;
    PrintedImages printed_;
    std::map<std::string, std::vector<Use>> uses_; ///< by identity
    std::map<std::string, Object> profiles_;
};

} // namespace pb

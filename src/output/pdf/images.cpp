#include "output/pdf/images.h"

#include "output/pdf/press.h"
#include "picture/raster/colours.h"

#include <fmt/format.h>
#include <qpdf/Pipeline.hh>

namespace pb {
namespace {

void add_print(PrintedImages& all, const ImageStore::Request& print) {
    Size& largest = all.try_emplace(print.image->identity, print).first->second.printed;
    largest = {std::max(largest.width, print.printed.width), std::max(largest.height, print.printed.height)};
}

void add_prints(PrintedImages& all, const Picture& picture, const Transform& to_page) {
    if (!picture.has_rasters) {
        return;
    }
    for (const Item& item : picture.items) {
        const auto* image = std::get_if<Image>(&item.content);
        if (const auto* group = std::get_if<Group>(&item.content)) {
            add_prints(all, *group->picture, to_page * group->transform);
        } else if (image != nullptr && !image->data->pixels.empty()) {
            add_print(all, {image->data,
                            {image->box.width * length({to_page.xx, to_page.yx}),
                             image->box.height * length({to_page.xy, to_page.yy})}});
        }
    }
}

void add_keys(const Object& stream, const std::string& keys) {
    for (const auto& [key, value] : Object::parse("<< " + keys + " >>").getDictAsMap()) {
        Object(stream).getDict().replaceKey(key, value);
    }
}

std::string image_keys(PixelSize size, int bits) {
    return fmt::format("/Subtype /Image /Width {} /Height {} /BitsPerComponent {}", size.width, size.height, bits);
}

} // namespace

PrintedImages images_in(const Picture& picture) {
    PrintedImages all;
    add_prints(all, picture, {});
    return all;
}

void PdfImages::note(const PrintedImages& printed) {
    for (const auto& [identity, print] : printed) {
        add_print(printed_, print);
    }
}

Object PdfImages::form_of(const Image& image) {
    std::vector<Use>& uses = uses_[image.data->identity];
    const auto known = std::ranges::find(uses, image.tint, &Use::tint);
    return known != uses.end() ? known->form : uses.emplace_back(Use{image.tint, pdf_->newStream()}).form;
}

/// Its bytes are fetched only while the file is written.
Object PdfImages::kept_stream(ImageStore::Shelf shelf, const RasterHeader& header) {
    const bool stencil = header.packing == Packing::other;
    Object stream = pdf_->newStream();
    stream.replaceStreamData(
        [store = store_, shelf](Pipeline* to) {
            to->writeString(store->read(shelf));
            to->finish();
        },
        Object::newName(header.packing == Packing::jpeg ? "/DCTDecode" : "/FlateDecode"), Object::newNull());
    stream.setFilterOnWrite(false);
    add_keys(stream, image_keys(header.size, stencil ? 1 : 8) + (stencil ? " /ImageMask true" : ""));
    if (!stencil && store_->separator() == nullptr) {
        add_keys(stream, "/Interpolate true");
    }
    if (header.packing == Packing::png_rows) {
        add_keys(stream, fmt::format("/DecodeParms << /Predictor 15 /Colors {} /Columns {} >>",
                                     static_cast<int>(header.channels), header.size.width));
    }
    if (!stencil) {
        stream.getDict().replaceKey("/ColorSpace", colour_space_of(header));
    }
    if (header.inverted_inks) {
        add_keys(stream, "/Decode [1 0 1 0 1 0 1 0]");
    }
    return stream;
}

Object PdfImages::colour_space_of(const RasterHeader& header) {
    if (!profiles_.contains(header.profile) && has_usable_profile(header)) {
        Object profile = packed_stream(*pdf_, packed(header.profile));
        add_keys(profile, fmt::format("/N {}", static_cast<int>(header.channels)));
        profiles_[header.profile] = profile;
    }
    if (const auto known = profiles_.find(header.profile);
        known != profiles_.end() &&
        known->second.getDict().getKey("/N").getIntValue() == static_cast<int>(header.channels)) {
        return Object::newArray({Object::newName("/ICCBased"), known->second});
    }
    if (header.channels == Channels::grey) {
        return Object::newName("/DeviceGray");
    }
    return Object::newName(header.channels == Channels::rgb ? "/DeviceRGB" : "/DeviceCMYK");
}

Object PdfImages::colours_of(const ImageStore::Entry& entry, const Object& mask) {
    Object image = kept_stream(entry.colours, entry.header);
    image.getDict().replaceKey("/SMask", mask);
    return image;
}

/// As large as its mask, since some readers bring a mask down to the size of its image.
Object PdfImages::plain_colour(Colour colour, PixelSize size, const Object& mask) {
    const std::size_t row_bytes = (static_cast<std::size_t>(size.width) + 7) / 8;
    Object image = packed_stream(*pdf_, packed(std::string(row_bytes * static_cast<std::size_t>(size.height), '\0')));
    const Separator* separator = store_->separator();
    std::string entry = separator != nullptr ? "" : to_hex(colour).substr(1, 6);
    if (separator != nullptr) {
        for (const int ink : separator->separated(colour, true).inks) {
            entry += fmt::format("{:02x}", (ink * 255 + full_ink / 2) / full_ink);
        }
    }
    add_keys(image, fmt::format("{} /ColorSpace [/Indexed {} 0 <{}>]", image_keys(size, 1), colour_space_for(separator),
                                entry));
    image.getDict().replaceKey("/SMask", mask);
    return image;
}

void PdfImages::fill_in(const std::vector<Use>& uses, const ImageStore::Entry& entry) {
    const bool stencil = entry.header.packing == Packing::other;
    RasterHeader of_mask{entry.header.size, Channels::grey};
    of_mask.packing = stencil ? Packing::other : Packing::png_rows;
    const Object mask = entry.alpha.length > 0 ? kept_stream(entry.alpha, of_mask) : Object::newNull();
    // A PDF's image has its first row at the top of a square whose y points up.
    const Transform map = entry.orientation.transform() * Transform{1, 0, 0, -1, 0, 1};
    for (Use use : uses) {
        const Colour tint = use.tint.value_or(black);
        Object shown = mask;
        if (!use.tint && !stencil) {
            shown = colours_of(entry, mask);
        } else if (!stencil && entry.alpha.length > 0) {
            shown = plain_colour(tint, entry.header.size, mask);
        }
        const std::string content =
            fmt::format("{} {} {} {} {} {} {} {} cm {}\n", components_of(tint, true, store_->separator()),
                        store_->separator() != nullptr ? "k" : "rg", map.xx, map.yx, map.xy, map.yy, map.dx, map.dy,
                        shown.isNull() ? "0 0 1 1 re f" : "/I Do");
        use.form.replaceStreamData(content, Object::newNull(), Object::newNull());
        add_keys(use.form, "/Subtype /Form /BBox [0 0 1 1] /Resources << /XObject << >> >>");
        use.form.getDict().getKey("/Resources").getKey("/XObject").replaceKey("/I", shown);
    }
}

void PdfImages::finish() {
    std::vector<ImageStore::Request> requests;
    for (const auto& [identity, uses] : uses_) {
        requests.push_back(printed_.at(identity));
    }
    const std::vector<const ImageStore::Entry*> entries = store_->get(requests);
    for (std::size_t n = 0; n < requests.size(); ++n) {
        fill_in(uses_.at(requests[n].image->identity), *entries[n]);
    }
}

} // namespace pb

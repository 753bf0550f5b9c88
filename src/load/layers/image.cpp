#include "load/layers/layer.h"

namespace pb {

void declare(Options& options, ImageLayer& layer) {
    static constexpr std::array<Keyword<ImageFit>, 3> fits{
        {{"contain", ImageFit::contain}, {"cover", ImageFit::cover}, {"stretch", ImageFit::stretch}}};
    options.need("file", layer.file, types::phrase, R"("art/picture.svg")",
                 "An SVG, PNG, JPEG or WebP file, or an icon's name. Blank draws nothing.");
    options.add("fit", layer.fit, types::choice(fits), "contain",
                "Shows it whole, fills the box and crops, or distorts it.");
    options.add("tint", layer.tint, types::colour, "", "Paints the whole image in one colour.");
    declare_clip(options, layer.clip);
    declare_radius(options, layer.radius);
}

} // namespace pb

// A shadow and a glow are one thing with different defaults.
#include "load/layers/layer.h"

namespace pb {
namespace {

constexpr Form halo_form{"true, a colour or a table", sentence("{0} must be true, a colour or a table, not {1}"),
                         Holds::various};

struct UsualHalo {
    std::string_view title;
    std::string_view colour;
    std::string_view offset;
    std::string_view blur;
    std::string_view opacity;
    std::string_view strength;
};

constexpr UsualHalo usual_shadow{"A `shadow`", "black", "0.4", "0.6", "0.6", "1"};
constexpr UsualHalo usual_glow{"A `glow`", "white", "0", "1.2", "1", "3"};

template <const UsualHalo& usual> struct HaloOptions { Halo halo; };

template <const UsualHalo& usual> void declare(Options& options, HaloOptions<usual>& own) {
    Halo& halo = own.halo;
    options.title(usual.title);
    options.add("colour", halo.colour, types::colour, usual.colour, "With a blank, there is none.");
    options.add("x", halo.offset.x, types::shift, usual.offset, "How far it lies to the right.");
    options.add("y", halo.offset.y, types::shift, usual.offset, "And down.");
    options.add("blur", halo.blur, types::length, usual.blur, "How far its edge fades.");
    options.add("opacity", halo.opacity, types::share, usual.opacity, "0 is invisible.");
    options.add("strength", halo.strength, types::number_from(1, 20, sentence("write a number such as 2")),
                usual.strength, "Above 1 it is denser, which thin letters need.");
}

template <const UsualHalo& usual>
std::optional<Halo> parse_halo(const Node& node, const Type<Halo>&, const Asked& asked) {
    if (node.is_list()) {
        return asked.reject(node, say("write {0} = { setting = value }", asked.key));
    }
    if (node.is_value() && is_one_of(folded(node.text), "false no")) {
        return std::nullopt;
    }
    Node table = node.is_table() ? node : Node{};
    table.place = node.place;
    if (node.is_value() && !is_one_of(folded(node.text), "true yes")) {
        table.set(Node::of_text("colour", node.text, node.place));
    }
    return read_options<HaloOptions<usual>>(table, asked.reader).halo;
}

template <const UsualHalo& usual>
constexpr Type<Halo> halo_type{halo_form, parse_halo<usual>, false, schema_of<HaloOptions<usual>>};

} // namespace

void declare_halos(Options& options, Layer& layer) {
    options.add("shadow", layer.shadow, halo_type<usual_shadow>, "", "Its blurred shape, under it and to one side.");
    options.add("glow", layer.glow, halo_type<usual_glow>, "", "The same, all round it.");
}

} // namespace pb
